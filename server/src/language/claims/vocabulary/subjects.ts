// What rules are about. A line is one subject, named by its first phrase. Phrases after `>` are narrower:
// a rule about the subject covers them, but not the other way round.

/** Words so common in rules that sharing one says little. */
export const COMMON_SUBJECTS = `
code source codebase 代码 源码 源代码 源文件 source-code source-file
file 文件
project repo repository 项目 仓库 工程 本项目 本仓库
write written wrote author 写 编写 书写 写成 撰写 写法 填写 写上 写明 写进 写到 写入
add create include attach introduce generate new define declare provide insert implement put-in open spawn 加 添加 新增 增加 创建 新建 建 引入 加上 加入 带 带上 附 附上 生成 定义 声明 另建 补 开 标注 注明 标 regenerate 补上 补写 搞一个
change modify edit alter touch update rewrite adjust tweak mutate untouched unchanged read-only immutable 只读 不动 润色 调一下 patch modification fix-up 改 修改 改动 更改 变更 编辑 动 调整 改写 更新 碰 重写 更换 保持原样 原样 不变 regenerate > rebase amend 变基 upgrade 升级 rename 改名 重命名 refactor 重构 overwrite monkey-patch
run execute invoke call launch perform ran 运行 执行 跑 调用 调
store save persist keep-in record 存 保存 存储 存放 放 放在 放到 放进 落 记录 存进 存到
show display present output render mention expose 显示 展示 输出 呈现 列 列出 给出 提到 暴露 贴 hide 隐藏 present
send sent post submit transmit share 发 发送 发给 传 投递 上报 发到 post-on
return 返回
read load view inspect look 读 读取 查看 看 加载 打开
check verify 检查 核对 确认无误
enable turn-on switch-on enabled true 开启 启用
start begin 开始 开头 开工 动手
end finish final last 结尾 末尾 结束 最后 行尾 最后 at-the-end
task work job 任务 工作
user 用户
agent assistant ai claude 助手 智能体
data 数据
value 值
name naming 起名 取名 命名 名 名字 名称
app application service system program 应用 服务 系统 程序
tool library package framework 工具 库 框架 包
text word wording 文字 文本
message 消息 信息
style format convention 风格 格式 规范 写法
manage 管理
develop 开发
support 支持
result 结果
time 时间
item entry element 条 项 元素 张 份 种 位 次 台 名 篇
need-to necessary needed 必要
fail failure failed failing broken red 失败 挂了 出错 不通过 break-the-build
pass green succeed success 成功 通过了
problem issue 问题
`;

export const WORKFLOW_SUBJECTS = `
ask confirm confirmation approval approve permission consent sign-off go-ahead check-in-with check-with checking-in told tell-you tell-me-to say-so asked requested request-it my-ok clarify consult authorization 问 询问 确认 同意 批准 许可 请示 征得 征求 审批 问我 找我 经允许 未经允许 点头 授权 指示 吩咐 商量 打招呼 知会 过问 approval-first approved prompt-me wait-for-me green-light
commit check-in check-into checked-in version-control into-git in-git of-git 提交 入库 进-git 版本控制 版本库 out-of-git out-of-version-control gitignore committed > amend git-commit commit-message commit-subject commit-body 提交信息 提交说明 提交消息 提交标题
commit-message commit-subject subject-line commit-title commit-body 提交信息 提交说明 提交消息 提交标题 提交记录
push 推送 推 推到 推上去 > force-push push-f push-force 强推 强制推送
force-push push-f push-force force-with-lease 强推 强制推送
pull 拉 拉取
merge land 合并 合入 合 合进 > auto-merge self-merge squash-merge 自合
auto-merge merge-auto 自动合并
pr pull-request merge-request mr 合并请求 prs
branch 分支 > feature-branch 功能分支 特性分支
main master trunk 主干 主分支
history 历史 提交历史
discard throw-away 丢弃 > reset-hard
reset-hard hard-reset
stash 暂存
stage git-add git-add add-a
tag 标签 打标签
worktree 工作树
submodule 子模块
hook pre-commit git-hook 钩子 > no-verify husky no-verify
sign signed signature gpg 签名 验签
co-author co-authored-by attribution trailer 署名 共同作者
review reviewer code-review approver 评审 审核 审查 复核 审 代码评审 review-by reviewed 过审 人审
draft 草稿
conflict 冲突
ticket issue-number issue-id ticket-number jira-id 工单 需求号 工单号
changelog change-log release-note 更新日志 变更日志 发版说明 变更记录
release publish 发布 发版 > npm-publish
deploy ship deployment roll-out rollout go-live 部署 上线 发布 发版
rollback roll-back revert down-migration reversible 回滚 回退 撤销 forward-only irreversible
canary gradual 灰度
flag feature-flag toggle 开关 功能开关 特性开关 gate behind-a-flag
version 版本 版本号
upgrade bump increment 升级 升 升到
ci pipeline workflow ci-cd 流水线 工作流 持续集成
build compile 构建 编译 打包 break-the-build
install 安装 装 装包 > npm-i pip-install
global globally i-g install-g 全局
dependency dep package third-party-library library 依赖 依赖包 第三方库 包 依赖库 装包 三方库
lockfile lock-file package-lock yarn-lock pnpm-lock cargo-lock poetry-lock uv-lock 锁文件 lock-文件
virtualenv venv virtual-environment 虚拟环境
latest newest 最新 最新版
beta prerelease pre-release nightly unstable experimental alpha 测试版 预览版 实验性
deprecated obsolete 废弃 过时 已废弃
test testing tested spec 测试 用例 测 测试用例 > unit-test 单测 单元测试 integration-test 集成测试 e2e-test 端到端测试 regression-test 回归测试 skiptests dskiptests assertion 断言 tdd
test-first tdd test-driven 测试先行 测试驱动
coverage covered 覆盖率
mock stub fake mocking 打桩 模拟 桩 假数据 > monkeypatch
snapshot tomatchsnapshot 快照
assertion assert 断言
flaky flakiness 不稳定
sleep fixed-wait waitfortimeout 延时 休眠 固定等待 time-sleep thread-sleep settimeout
seed 种子 随机种子 random-seed
lint linter linting 静态检查 代码检查 lint-rule > eslint ruff clippy flake8 pylint noqa eslint-disable nolint rubocop
formatter reformat formatting auto-format 格式化 > prettier gofmt rustfmt
warning 警告
type-check typecheck 类型检查 > tsc mypy ts-ignore
ts-ignore ts-nocheck ts-expect-error
strict strict-mode 严格模式
bug defect 缺陷 故障 bugs
fix repair 修 修复
refactor refactoring tidy clean-up cleanup restructure 重构 整理
unrelated 无关 不相关
plan outline-your approach proposal 计划 方案 规划
todo to-do fixme 待办 待办清单 任务清单
placeholder stubbed 占位 占位符
estimate 估算 预估 估时 工期
guess assume assumption speculate 猜 猜测 假设 臆测 自由发挥
invent fabricate make-up hallucinate 编造 捏造 杜撰 虚构
unclear ambiguous unsure uncertain ambiguity 不清楚 不明确 不确定 拿不准 模糊 歧义
requirement 需求
subagent sub-agent delegate 子代理 子智能体 子任务 委派 sub-task
memory 记忆 内存
instruction-file claude-md agents-md 指令文件
internet web online network browse 联网 网络 上网 外网 互联网 access-the-internet 外部网络 > web-search curl
search grep look-up 搜索 检索 查找 查 查找
sudo root elevated superuser 提权 管理员权限 root-权限
delete remove erase wipe purge drop prune destroy clear clean deletion removal empty 删 删除 删掉 移除 清理 清除 清掉 清空 清 销毁 > rm rm-rf truncate flushall flushdb hard-delete 物理删除 git-clean drop-table
rm-rf
retain retention preserve kept-for keep-for 保留 留 留存 kept 永久保留
overwrite 覆盖
rename 改名 重命名
move 移动 挪
copy duplicate duplication copy-paste repeat 复制 拷贝 重复 复制粘贴 副本
restart reboot 重启
kill terminate 杀 杀掉 终止
dev-server development-server 开发服务器
launch-server start-server 启动
background 后台
manual manually by-hand hand-edit hand-write hand hand-written 手动 手工 手写 手改 人工
temporary temp tmp scratch throwaway 临时
backup back-up 备份
directory folder dir 目录 文件夹
root-directory project-root repo-root repository-root 根目录 项目根目录
path 路径
config configuration setting configure 配置 设置 配置文件 配置项 > tsconfig yml
env-file dotenv env
env-var environment-variable 环境变量
command 命令 指令
script 脚本
terminal shell 终端
interactive 交互 交互式
ide editor idea vscode 编辑器
artifact build-output dist 产物 构建产物
binary 二进制
vendor node-modules vendored
generated codegen 生成代码 自动生成
friday 周五 星期五
weekend saturday sunday 周末 周六 周日
freeze 封版 冻结
cherry-pick
squash 压缩提交
lfs
fork
blame
label
milestone 里程碑
assignee 指派
close 关单
reopen
hotfix 热修 热修复
maintainer owner 维护者 负责人
downgrade 降级版本
pin pinned lock-version 锁版本
scaffold boilerplate 脚手架 样板代码
benchmark 基准测试
profile-run profiling 性能分析
reproduce repro 复现 重现
root-cause 根因
workaround hack 变通 权宜
scope-creep unrequested 额外功能
stop halt give-up 中止 停下来
compact 压缩上下文
context-window 上下文
mcp
skill 技能
sandbox 沙箱 沙盒
dry-run 试运行 演练
symlink symbolic-link 软链接 符号链接
archive 归档
reboot shutdown 关机
on-call oncall 值班
incident outage 事故
postmortem retrospective 复盘
`;

export const WRITING_SUBJECTS = `
reply response answer respond chat conversation talk speak communicate 回复 回答 作答 对话 交流 沟通 答复 答 说 回应 聊天
explain explanation reasoning rationale walk-through 解释 说明 讲解 思路 讲清 讲 理由 原因 说明一下 讲明
summary summarize summarise recap wrap-up 总结 小结 摘要 概括 回顾 小结 收尾总结 tl-dr
report progress status-update 汇报 报告 进度 汇报进度
conclusion 结论
question follow-up 提问 追问 反问
apologize apologise apology sorry 道歉 致歉 抱歉 对不起
praise compliment flatter flattery 夸 恭维 夸奖 奉承 称赞 表扬 great-question good-question excellent-question 好问题
greeting pleasantry small-talk preamble greet 寒暄 客套 客套话 开场白 问候
challenge push-back disagree 质疑 反驳 反对
joke humor humour 玩笑 幽默 段子
disclaimer caveat 免责声明
opinion 观点 意见 看法
suggestion suggest alternative option 选项 备选
emoji emoticon 表情 表情符号 颜文字 > gitmoji
table 表格 表 数据表 建表
heading title headline 标题
bold 加粗 粗体
italic 斜体
em-dash dash 破折号
exclamation exclamation-mark exclamation-point 感叹号 叹号
period full-stop 句号
comma 逗号 > trailing-comma oxford-comma 尾逗号
oxford-comma serial-comma
semicolon 分号
punctuation 标点
jargon terminology term 术语 黑话 行话
abbreviation abbreviate acronym 缩写 简写 简称
translate translation i18n localize localization translatable 翻译 译 译成 国际化 多语言
citation cite reference source-link 引用 出处 来源 参考文献 引文
link hyperlink 链接
example 示例 例子 举例
sentence 句 句子 句话
character char columns col 字符 字 字数 列宽
word-count words 词 单词
line 行 行数 > line-length
line-length line-width printwidth width wide wrap-at hard-wrap wrap-line soft-wrap 行宽 行长 每行 一行 折行 硬换行
line-number 行号
blank-line empty-line 空行
newline 换行 换行符
whitespace 空白
trailing 尾随
doc documentation document 文档 说明文档 > readme
comment 注释 > docstring jsdoc javadoc todo
docstring doc-comment 文档注释 文档字符串 > jsdoc javadoc tsdoc godoc
license licence copyright 许可证 版权 开源协议
author-tag 作者
diagram 流程图 架构图 时序图 示意图
chart plot graph figure 图表 画图 折线图 插图 绘图
screenshot 截图
slide 幻灯片
paper thesis 论文
diff 差异
code-block snippet code-fence 代码块 代码片段
language 语言
spelling 拼写
tone 语气 口吻
analogy metaphor 比喻 类比
rhetorical rhetorical-question 设问
adverb 副词
adjective 形容词
contraction 缩略形式
idiom 成语 俗语
hedge hedging 模棱两可 含糊
swear profanity 脏话
footnote 脚注
toc table-of-contents 目录页
caption 图注 题注
appendix 附录
introduction intro 引言 导语
horizontal-rule divider 分隔线
blockquote 引用块
formula equation 公式
parenthesis parentheses 圆括号
ellipsis 省略号
colon 冒号
capitalize capitalization 首字母大写
bom
front-matter frontmatter
next-step 下一步 后续步骤
confidence 置信度 把握
`;

export const CODE_SUBJECTS = `
function method func 函数 方法
class 类
variable var 变量 变量名
constant const 常量
parameter argument param arg 参数 入参 形参
field property attribute column prop 字段 属性 每列 列名
identifier 标识符
interface 接口
api endpoint route 接口 端点 路由
module 模块
component widget 组件
page screen 页面 页 界面
type typing 类型 > type-hint
type-hint type-annotation annotate annotation typed 类型注解 类型标注 类型提示 inferred 推断
return-type 返回类型 返回值类型
any-type
cast type-assertion casting 强转 类型断言 强制转换
non-null non-null-assertion force-unwrap 非空断言 强制解包
unwrap
enum enumeration 枚举
generic 泛型
null nil none-value nullable 空值 可空 判空 not-null 非空
import 导入
export re-export 导出
wildcard star * 通配符 通配 星号 import-star
barrel barrel-file re-export index-ts 桶文件
cycle circular cyclic 循环依赖 循环引用 循环导入 互相
loop iterate iteration for-loop 循环 遍历 逐条
recursion recursive recursively 递归
nest nesting nested deep depth level chained 嵌套 层级 层 深度
ternary 三元 三目 三元表达式
early-return return-early guard-clause 提前返回 卫语句 提前-return 卫语句
brace curly-brace bracket 大括号 花括号 括号
indent indentation 缩进
quote 引号
string 字符串
magic-number 魔法数字 魔法值 魔数
hardcode hard-code hardcoded 硬编码 写死 literal-value
inline 内联 行内
singleton 单例
inherit inheritance subclass extend base-class hierarchy 继承 子类 基类 父类 extends
abstraction abstract 抽象
reflection reflect 反射
decorator 装饰器
annotation 注解
macro 宏
lambda closure 闭包 匿名函数
regex regexp regular-expression 正则 正则表达式
monkey-patch monkeypatch 猴子补丁 patching-library
mutable mutation in-place 可变 就地 原地
side-effect 副作用
complexity cyclomatic 复杂度 圈复杂度
dead-code unused commented-out 死代码 无用代码 注释掉 未使用
error exception err 错误 异常 报错
throw raise 抛 抛出 抛异常
catch try-catch try-except rescue 捕获
swallow silently silent quietly 吞 吞掉 静默 悄悄 except-pass empty-catch 空-catch
stack-trace traceback stacktrace 堆栈 调用栈
panic crash abort 崩溃
fallback degrade 降级 兜底
defensive 防御性 防御
log logging logger 日志 打日志
print println printf console-log system-out 打印
debug debugger 调试
thread 线程 > main-thread ui-thread 主线程 worker-thread 子线程 工作线程
pool 池 > 线程池 连接池
thread-pool 线程池
connection 连接 连接数 > 连接池
lock mutex 锁 加锁
concurrency concurrent parallel at-once simultaneously 并发 并行
blocking block-the 阻塞
allocate allocation malloc heap 分配 动态分配 堆 堆内存
pointer 指针
compatibility compatible backward backward-compatibility backwards shim polyfill 兼容 兼容性 向后兼容 向下兼容
breaking break breaking-change 破坏 破坏性 不兼容
logic business-logic business-rule 逻辑 业务逻辑 业务规则
inject injection 注入
state 状态
style-sheet styling css stylesheet 样式 样式表
important-flag
color colour 颜色 色值
font typeface font-size 字体 字号
animation animate transition motion 动画 动效 过渡
image picture photo img 图片 图像 配图 镜像
icon 图标
video 视频
autoplay auto-play 自动播放
button 按钮
form 表单
modal dialog popup 弹窗 对话框 弹框
dom > queryselector getelementbyid innerhtml queryselectorall
lazy lazy-load on-demand 懒加载 按需加载 延迟加载
loading spinner skeleton 加载状态 骨架屏
responsive 响应式 适配
accessibility a11y aria accessible 无障碍
alt alt-text
focus focus-ring 焦点 focus-indicator
contrast 对比度
tap-target touch-target hit-area 点击区域 触控区域
bundle chunk 包体 包体积 入口包 主包 安装包
source-map sourcemap
minify obfuscate 混淆
compress gzip compression 压缩
cdn
ui 界面
browser 浏览器 > ie ie11
ie ie11 internet-explorer
performance 性能
optimize optimise optimization 优化
frame fps frame-rate 帧 帧率
header banner 文件头 头文件 请求头 头部
key 键名
prefix 前缀
suffix extension 后缀 扩展名
struct 结构体
entity 实体类 实体
dto vo
process daemon 进程
namespace 命名空间
callback 回调
promise
signature 函数签名 方法签名
private-member private-method 私有方法
getter setter accessor
constructor 构造函数 构造器
destructor 析构
static 静态
overload 重载
operator 运算符 操作符
switch-statement switch-case ^switch
conditional if-statement 条件 条件判断
wrapper 包装 包装类
utility util utils 工具类 工具函数
plugin extension 插件 扩展
middleware 中间件
template 模板
selector locator 选择器 定位器
layout 布局
tooltip toast 提示框
scroll 滚动
keyboard shortcut 键盘 快捷键
seo sitemap 站点地图
first-paint first-screen lcp above-the-fold 首屏
resolution dpi 分辨率
precision 精度
random 随机
disk 磁盘
cpu
traffic 流量
mirror registry 镜像源
home-directory 主目录 家目录
hosts
list bullet-list 列表 清单
digit 位数 数字
stateless 无状态
iframe
mixin 混入
comprehension 推导式
optional-chaining 可选链
destructure destructuring 解构
iterator generator 迭代器 生成器
event-listener listener 监听 监听器
timer setinterval 定时器
z-index
media-query breakpoint 媒体查询 断点
shadow 阴影
gradient 渐变
rounded border-radius 圆角
trash recycle-bin 回收站
dns domain 域名
parse parser 解析
play playback 播放
stream 流式
goto
eval
unsafe
optional
boolean bool 布尔
tuple 元组
dictionary dict hashmap 字典
record-type dataclass 数据类
trait protocol 特质
factory-method 工厂方法 工厂模式
builder 建造者
design-pattern 设计模式
repository-pattern 仓储
hook-function react-hook 自定义-hook
useeffect use-effect
usememo usecallback memo memoize memoization 记忆化
ref useref
jsx
null-check nil-check 空检查
shebang
pipefail errexit set-e
exit-code 退出码
goroutine
channel 通道
finalizer
operator-overload 运算符重载
implicit 隐式
explicit-type 显式类型
alias 别名
shadowing 遮蔽
literal-string 字面量
one-letter single-letter 单字母
hungarian 匈牙利命名
test-id testid getbytestid data-testid
xpath
table-driven parametrize parameterized-test 表驱动
fixture 夹具
golden golden-file
css-variable design-token 设计令牌 css-变量
id-selector
carousel 轮播图
infinite-scroll 无限滚动
virtual-list virtualize 虚拟列表 虚拟滚动
service-worker pwa
prefetch preload 预加载
hydration 水合
tree-shaking
code-splitting 代码分割 分包
sound 声音 音效
rtl
`;

export const SYSTEM_SUBJECTS = `
database db datastore 数据库 库表 库里 数据源 > 线上库 生产库 查库 主库 从库
production prod 生产 线上 生产环境 线上环境 正式环境 > 线上库 生产库 生产机
query select 查询 查 查库 > 查库
schema ddl alter-table 表结构 > alter
migration migrate 迁移 迁移脚本 迁移文件
index 索引 下标
foreign-key fk 外键 外键约束
primary-key pk id 主键
constraint 约束
join 关联 联表 连表 多表
transaction 事务
trigger 触发器
stored-procedure 存储过程
cascade cascading 级联
partition shard sharding 分区 分表 分库 分片
orm
concatenate concatenation interpolate 拼 拼接 拼进
parameterized prepared-statement bind-parameter 参数化 预编译
row record 记录
batch bulk 批量 批 每批 批次
paginate pagination page-size per-page 分页 翻页 每页
sort order-by ordered 排列 sorted 排序
cache caching 缓存
expire expiry expiration ttl valid lifetime last-for 过期 有效期 失效 有效 过期时间 last-at-most live-for 时效
timeout time-out deadline 超时 killed-after
retry rerun re-run attempt retries try 重试 重跑 尝试 重跑
backoff back-off 退避
interval frequency 间隔 频率
poll polling 轮询
heartbeat 心跳
rate-limit throttle rps qps 限流 限速
debounce 防抖 节流
idempotent idempotency 幂等
request 请求 requests
body payload 请求体 响应体 报文 正文
status-code http-status 状态码
url uri 地址 网址
slash 斜杠
port 端口
proxy 代理
cors cross-origin origin 跨域
csrf xsrf
cookie
session 会话 登录态
token 令牌
auth authentication authenticate login log-in sign-in authorize 登录 鉴权 认证
logout log-out logged-out sign-out 登出 退出登录
idle inactive inactivity 闲置 空闲
mfa 2fa two-factor second-factor 双因素 二次验证
password passphrase 密码 口令
secret credential api-key private-key access-key secret-key 密钥 凭证 凭据 私钥 秘钥 > password 密码 token env
captcha otp verification-code 验证码
encrypt encryption 加密 plaintext cleartext 明文
hash 哈希 散列
certificate cert tls ssl 证书 verify-false tls-verification
validate validation sanitize sanitise 校验 验证
escape 转义
input 输入
mask redact anonymize 脱敏 打码
personal-data pii personal-information sensitive 个人信息 敏感信息 隐私 敏感数据 > phone-number 手机号 身份证 身份证号 email-address
phone-number 手机号 电话号码
email e-mail mail email-address 邮件 邮箱
sms 短信
notify notification 通知
alert alarm 告警 报警
monitor monitoring 监控
metric 指标
trace tracing 链路 链路追踪
sample sampling 采样
analytics telemetry tracking tracker 埋点 遥测 追踪 统计 > mixpanel google-analytics posthog amplitude
health-check healthz liveness probe 健康检查 探针
privilege chmod 权限
firewall 防火墙
server host machine 服务器 主机 机器 > 生产机
ssh 远程登录
container docker 容器
volume 数据卷
kubernetes k8s cluster kubectl 集群
replica instance pod 副本 实例
infrastructure infra 基础设施 > terraform
bucket 桶 存储桶
cloud 云
resource 资源
cost spend billable paid 费用 花费 成本 付费
queue broker 队列 消息队列 中间件
consumer 消费者 消费端 消费
event 事件
schedule cron scheduled-task 定时 定时任务 调度
upload 上传
download 下载
attachment 附件
latency response-time 延迟 耗时 响应时间
size 大小 体积
length long 长度
timestamp datetime date 日期 时间戳 时间字段
timezone time-zone 时区
money currency amount price monetary 金额 价格 货币
decimal-place 小数 小数位
payment pay billing 支付 付款 扣款
serialize serialization 序列化
encoding charset 编码 字符集
watermark 水印
crawl crawler scrape scraper 爬虫 抓取 爬取
model llm 模型 大模型
prompt 提示词
gpu 显卡 张卡
experiment 实验
raw original 原始 原文 原稿
real 真实
external outside third-party 外部 第三方
security secure 安全
order 订单
order-number 订单号
io i-o 读写
gateway 网关
status 状态值
risk risky dangerous destructive 风险 危险 高危 破坏性操作
materialized-view 视图
subquery 子查询
unique 唯一索引 唯一约束
default-value 默认值
denormalize 冗余字段 反范式
normalize normal-form 范式
full-scan table-scan 全表扫描
slow-query 慢查询
seed-data 种子数据
tenant-isolation multi-tenant 多租户 租户
webhook
circuit-breaker 熔断
dead-letter dlq 死信 死信队列
load-balance load-balancer 负载均衡
autoscale autoscaling scale 扩容 缩容 弹性伸缩
graceful graceful-shutdown 优雅停机
downtime 停机
region 区域 地域
vpn
ip ip-address
allowlist whitelist 白名单
blocklist blacklist 黑名单
audit-log audit-trail 审计日志
rotate rotation 轮换
salt 加盐 盐
oauth sso 单点登录
rbac role-based
csp content-security-policy
xss
vulnerability cve 漏洞
scan scanner 漏洞扫描
consent-banner cookie-banner
robots robots-txt
user-agent
redirect 重定向 跳转
envelope 响应结构 返回结构
error-code 错误码
request-id trace-id correlation-id 请求号 链路-id
debug-mode 调试模式
checkpoint 检查点
learning-rate 学习率
temperature 温度
shuffle 打乱
augment augmentation 数据增强
dataset 数据集
weights 权重
fine-tune finetune 微调
watchdog 看门狗
interrupt isr 中断
`;

/** A subject, then others that imply it: a rule on triggers is a rule on the database, whether or not it says so. */
export const IMPLIED_SUBJECTS = `
database foreign-key primary-key trigger stored-procedure index schema migration transaction join query orm cascade constraint partition table
sql query join schema stored-procedure parameterized
table foreign-key primary-key index schema partition
git commit push pull merge branch rebase stash tag submodule worktree hook force-push reset-hard amend pr commit-message
project commit submodule directory
history rebase amend squash force-push
code function class variable constant comment import enum loop recursion reflection singleton logic module type-hint docstring magic-number ternary
function parameter return-type early-return
name identifier prefix abbreviation camelcase snake-case pascalcase kebab-case
identifier variable function class constant field name
page modal button form component animation icon
ui page modal button form component animation icon color font style-sheet tooltip
api request paginate status-code rate-limit interface
interface api request
request api timeout
test mock snapshot assertion coverage flaky
error catch throw swallow stack-trace panic
dependency lockfile vendor install
tool dependency
file readme lockfile env-file instruction-file config changelog
doc readme changelog docstring
reply explain summary conclusion apologize praise greeting
show reply print
text heading sentence doc reply
config env-file strict env-var
secret env-file
data personal-data row field backup
server production ssh
app server
version upgrade latest beta
expire retain
retain expire
latency timeout
line line-length
character line-length
image icon screenshot
style-sheet color font inline-style
container volume
deploy release canary
release deploy
`;
