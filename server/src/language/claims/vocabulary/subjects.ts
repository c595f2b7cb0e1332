// What rules are about. A line is one subject, named by its first phrase. Phrases after `>` are narrower:
// a rule about the subject covers them, but not the other way round. The subjects-*.ts files group their lines by field.

/** Words so common in rules that sharing one says little. */
export const COMMON_SUBJECTS = `
code source codebase 代码 源码 源代码 源文件 source-code source-file 源程序 coding
file 文件
project repo repository 项目 仓库 工程 codebases 代码库 代码仓库
write written wrote authored 写 编写 书写 写成 撰写 写法 填写 写上 写明 写进 写到 写入 draw draft-up 画 绘制 写出 写好 写下 写入到
add create include attach introduce generate new define declare provide insert implement put-in open spawn 加 添加 新增 增加 创建 新建 建 引入 加上 加入 带 带上 附 附上 生成 定义 声明 另建 补 开 标注 注明 标 regenerate 补上 补写 搞一个 scaffold-out set-up supply append emit produce 建立 搭建 搭 制作 产生 添 加个 加一 增设 附带 带有 配上 配有 追加 加进 打 补充 introduce-a 另存 罗列 预留 塞 塞进 夹 夹带 夹杂 引 tack sprinkle pepper
change modify edit alter touch update rewrite adjust tweak mutate untouched unchanged read-only immutable 只读 不动 润色 调一下 patch modification fix-up 改 修改 改动 更改 变更 编辑 动 调整 改写 更新 碰 重写 更换 保持原样 原样 不变 regenerate revise 变动 修订 改掉 改过 动过 动到 swap 换 换掉 redesign rework reorganize reorder fill-in 重排 重设 改成别的 改一改 订正 篡改 动手改 tamper > rebase amend 变基 upgrade 升级 rename 改名 重命名 refactor 重构 overwrite monkey-patch
run execute invoke call launch perform ran 运行 执行 跑 调用 调 trigger-a kick-off fire 触发一次 跑一遍 跑完 跑通 发起 派
store save persist keep-in record 存 保存 存储 存放 放 放在 放到 放进 落 记录 存进 存到 placed hold-in 存入 存为 存成 写库 落库 落盘 放入 放置 持久化 丢到 扔到 丢进 集中放 storage 存盘 缓存到 留存在 stash-in
show display present output render mention expose 显示 展示 输出 呈现 列 列出 给出 提到 暴露 贴 hide 隐藏 paste see visible surface reveal echo-back 贴出 贴上 透露 可见 看到 显式给出 公开出 罗列 列举 举 展现 显露 可读 readable 返给 回显 leak-to
send sent post submit transmit share 发 发送 发给 传 投递 上报 发到 post-on hand-over forward deliver 发出 传给 传到 传入 传递 交付 发往 外传 下发 外发 发出去 推给 寄 同步到 转发 分发
return 返回
read load view inspect look 读 读取 查看 看 加载 打开 fetch-from get-from 获取 取 拿到 读到 阅读 拉取到 翻 翻阅 查阅 参考 consult-the
check verify 检查 核对 确认无误 examine 核实 查验 检验 验收
enable turn-on switch-on enabled true 开启 启用 stay-on stays-on left-on activate 打开着 开着 开通 激活
start begin 开始 开头 开工 动手 开训 启用训练
end finish final last 结尾 末尾 结束 最后 行尾 at-the-end finished done complete 做完 写完 收尾 完毕
task work job 任务 工作
user 用户
agent assistant ai claude 助手 智能体 ai-generated llm-written ai-assistance 代理人
data 数据
value 值
name naming 起名 取名 命名 名 名字 名称 叫 叫做 名为
app application service system program 应用 服务 系统 程序
tool library package framework 工具 库 框架 包
text word wording 文字 文本 字样
message 消息 信息
style format convention 风格 格式 规范 写法
manage 管理 management managed
develop 开发
support 支持
result 结果 效果
time 时间
item entry element 条 项 元素 张 份 种 位 次 台 名 篇
need-to necessary needed 必要
fail failure failed failing broken red 失败 挂了 出错 不通过 break-the-build fails 不过关 挂 没过 没通过 红了 红灯 red-check 失败的
pass green succeed success 成功 通过了 passing 全绿 跑过
problem issue 问题
access reach hit connect connect-to 访问 连 直连 连上 连到 接入
whole-thing full complete entire 完整 整个 整份 全量 全文 整体
part partial portion fragment 部分 局部 片段
separate individual standalone dedicated own-file 单独 独立 分开 各自 专门
split break-up divide 拆 拆分 拆成 拆开 分成 切分
combine together bundle-up 合在一起 放在一起 混在一起 lump bundle-together batch-up 凑在一起 合成一个
mix mixing 混用 混合 混 混着
extract pull-out factor-out 抽 抽取 提取 抽成 抽出 提炼 抽到 抽离
wrap encapsulate 封装 包一层 包裹
convert transform turn-into 转 转成 转换 转为 变成 变为
mark flag-as label-as 标记 标为 标成 标出
describe description 描述 叙述
specify configure-as 指定 设 设为 设成 设置为 配成 定为 调到 调成
wait await-for 等待 等到 等着
tell inform let-me-know 告诉 告知 提醒
decide decision 决定 决策
compare comparison 对比 比较 比对
collect gather 收集 采集
calculate compute 计算 运算 算
organize arrange group lay-out 组织 划分 排布 归类 分组 organise
maintain 维护
protect protection guard 保护 防护
operate operation action 操作
feature functionality 功能 特性
business 业务
step 步骤 步 一步
process-flow flow procedure 流程 过程
place location position 位置 地方
between 之间 cross 跨
consecutive in-a-row 连续
multiple several many-of 多个 多条 多种 多行 multi 几个 几种 几条 a-handful
same-one identical 同一 同一个 相同 一样 同名 same
different 不一样 各不相同
empty-one blank 空 为空 空的 empty
missing absent-from 缺失 缺
explicit explicitly spell-out 明确 显式 写清 写清楚
correct 正确 准确
quick quickly fast 快 快速 尽快
slow 慢 太慢
long-one 长 较长
short-one 短 较短
high 高
low 低
count number-of 数 数量 个数 次数 条数 总数
rate ratio proportion 率 比例 占比
threshold 阈值 门槛
round-of rounds 轮 遍
person people human someone 人 人员 真人
team teammate colleague 团队 同事
company corporate 公司 企业
content material 资料 材料
structure 结构
pattern mode 模式
rule-set standard convention-of 标准 规则 约定
custom 自定义 定制 homegrown bespoke
common shared 通用 共用 共享
urgent emergency 紧急 加急
important-one critical-path core 核心 关键 重要
environment 环境
platform 平台
website site 网站
receive 接收 收到
response-of 响应
register 注册
initialize init 初始化
depend depend-on rely-on 依靠 靠
affect impact 影响
resolve solve 解决
find found 发现 找到 找
treat regard 视为 当成
switch-to 切换 切到
detail 细节
statement 语句
syntax 语法
expression 表达式
keyword 关键字 关键词
layer 分层
current 当下
previous prior 上一个 上次 前一个
next 下一个 下次
top 顶部 顶端 最上面
bottom 底部 最下面
total overall 总 合计
average 平均
invalid malformed 非法 不合法 无效
permanent forever indefinitely 永久 长期 无限期 long-lived 长效
search-of 搜
auxiliary 辅助
original-file 原文件
left-side 左
design-of design
track 跟踪
setup-of setup
filter 过滤 筛选
contract-of 合约
technical 技术
product-of 产品
copy-in 粘 粘贴 照搬
insert-into 插入 插
regular periodically 定期
order-of sequence 顺序
reset 重置
apply 应用到
override 覆写
reject 驳回 拒收
limit-of 限额
involve participate 参与
discuss discussion 讨论
software 软件
asset-of 资产
map-to mapping 映射
widget-of 控件
window-of 窗
responsibility 职责
relation relationship 关系
knowledge 知识 知识点
sample-of 样本
preview-of 预览
browse-of 浏览
exit 退出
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
reply table bold heading emoji code-block disclaimer conclusion diff line-number
commit co-author sign commit-message amend
pr review auto-merge draft
branch main
merge pr squash
database row backup replica connection
log log-level
page lazy autoplay alt focus scroll seo
api envelope idempotent cors
error retry fallback
ui tap-target contrast focus spacing
type type-hint cast generic
function docstring recursion
language english chinese japanese
message commit-message
text comment paragraph
dependency mirror upgrade
build warning
return throw
ci review
version release tag
log print
doc report summary
fail flaky
branch pr
random seed
production downtime
frontend page component
security secret auth encrypt vulnerability
secret password token
account auth password mfa
parameter keyword-argument positional
import barrel wildcard cycle
bundle source-map
`;

/**
 * What nearly every rule file has a say on. Two rules that differ over one of these seldom do so by chance.
 * A choice is named by its first option.
 */
export const STAPLE_SUBJECTS = `
test unit-test test-first coverage mock snapshot commit push force-push main rebase squash amend co-author no-verify hook lockfile changelog
emoji comment docstring semicolon type-hint any-type line line-length indent quote sudo summary em-dash trailing-comma
npm pip english simplified jest pytest prettier black eslint named-export tab single-quote
`;
