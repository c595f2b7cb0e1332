// Subjects to do with interfaces, databases, security and operations, by field, in the form of subjects.ts.

export const SYSTEM_SUBJECTS = {
  ui: `
component widget 组件
page screen 页面 页 界面 窗口
style-sheet styling css stylesheet 样式 样式表 样式文件 > inline-style style-attribute
important-flag ^important
color colour 颜色 色值 blue red-color purple 蓝色 红色 紫色 配色 色 green orange yellow 绿色 橙色 黄色 主色 主题色 hex-code hex-value 颜色值
font typeface font-size 字体 字号 web-font 字型 font-family
animation animate transition motion 动画 动效 过渡 fade fade-in slide-in 淡入 渐入 > keyframes parallax 视差
image picture photo img 图片 图像 配图 镜像 图 大图 texture 贴图
icon 图标 > icon-font
video 视频
autoplay auto-play 自动播放 play-automatically starts-playing 自动响起
button 按钮
form 表单
modal dialog popup 弹窗 对话框 弹框 alert-box 模态框 弹出框 弹层 原生弹窗 > window-alert window-confirm popover
dom 操作-dom > queryselector getelementbyid innerhtml queryselectorall document-getelementbyid document-queryselector
loading spinner skeleton 加载状态 骨架屏
responsive 响应式 适配
accessibility a11y aria accessible 无障碍
alt alt-text alternative-text 替代文本
focus focus-ring 焦点 focus-indicator focus-outline outline-none
contrast 对比度
tap-target touch-target hit-area 点击区域 触控区域 tap-area 点击热区 热区
bundle chunk 包体 包体积 入口包 主包 安装包 apk ipa
cdn
ui 界面 user-interface 前端界面
browser 浏览器 > ie ie11
ie ie11 internet-explorer
frame fps frame-rate 帧 帧率
layout 布局
tooltip toast 提示框 snackbar 轻提示 提示条
scroll 滚动
keyboard shortcut 键盘 快捷键
seo sitemap 站点地图
first-paint first-screen lcp above-the-fold 首屏
resolution dpi 分辨率
iframe
event-listener listener 监听 监听器
z-index
media-query breakpoint 媒体查询 断点
shadow 阴影
gradient 渐变 渐变色
rounded border-radius 圆角
play playback 播放
hook-function react-hook 自定义-hook
useeffect use-effect > in-effects
usememo usecallback memo memoize memoization 记忆化
ref useref
jsx
css-variable design-token 设计令牌 css-变量
id-selector id-选择器
carousel 轮播图
infinite-scroll 无限滚动
virtual-list virtualize 虚拟列表 虚拟滚动
service-worker pwa
hydration 水合
tree-shaking
code-splitting 代码分割 分包
sound 声音 音效 sound-effect
rtl
spacing margin padding gutter 间距 边距 留白
border outline 边框 描边
hover 悬停
click tap 点击
drag drag-and-drop 拖拽
dropdown select-box 下拉框 下拉
input-box text-field textbox 输入框
sidebar toolbar navbar 侧边栏 工具栏 导航栏
theme 主题
viewport 视口
zoom 缩放 user-scalable pinch-zoom
line-height 行高 行距
scoped-style scoped
semantic-html 语义化标签
screen-reader 读屏 屏幕阅读器
innerhtml dangerouslysetinnerhtml v-html raw-html unsanitized-html
base64 data-uri
thumbnail 缩略图
empty-state 空状态
haptic vibration 震动
embed 嵌 嵌入 内嵌
navigation nav 导航
background-color 背景 背景色
clipboard 剪贴板 剪切板
rich-text wysiwyg 富文本
autosave auto-save 自动保存
new-tab new-window 新标签页 新窗口
footer 页脚
asset static-asset 素材 静态资源
label-text field-label 标签文字
badge 徽章 角标
card 卡片
drawer 抽屉
palette 色板 调色板
draw-call drawcall
audio music 音频 音视频 背景音乐
`,
  database: `
database db datastore 数据库 库表 库里 数据源 内存库 测试库 业务库 > 线上库 生产库 查库 主库 从库 blob bytea jsonb 数据库表
query select 查询 查 查库 查表 查数据库 读库 > select-star
schema ddl alter-table 表结构 改表 加字段 加列 > alter automigrate ddl-auto db-push
migration migrate 迁移 迁移脚本 迁移文件 数据库迁移
index 索引 下标 索引列 > composite-index 联合索引 复合索引
foreign-key fk 外键 外键约束 references-constraint 物理外键
primary-key pk id 主键
constraint 约束
join 关联 联表 连表 多表 联查 关联查询 连接查询 表关联
transaction 事务 transactional
trigger 触发器 database-trigger
stored-procedure 存储过程 pl-pgsql plpgsql pl-sql
cascade cascading 级联 on-delete-cascade 级联删除
partition shard sharding 分区 分表 分库 分片
orm
concatenate concatenation interpolate 拼 拼接 拼进 string-building interpolation 字符串拼接 拼字符串 splice 拼到 拼入 拼成
parameterized prepared-statement bind-parameter 参数化 预编译
row record 记录
sort order-by ordered 排列 sorted 排序
materialized-view 视图 database-view 数据库视图
subquery 子查询 nested-select nested-query 嵌套查询
unique 唯一索引 唯一约束
default-value 默认值
denormalize 冗余字段 反范式 冗余
normalize normal-form 范式
full-scan table-scan 全表扫描 整表扫描 扫全表
slow-query 慢查询
seed-data 种子数据 seeds
tenant-isolation multi-tenant 多租户 租户
n-plus-one
upsert
nosql
cte with-clause 公用表表达式
fuzzy-match 模糊查询 模糊匹配 ^like
`,
  api: `
api endpoint route 接口 端点 路由 对外接口
dns domain 域名 route-53 解析记录
paginate pagination page-size per-page 分页 翻页 每页 paging paged 分页大小
timeout time-out deadline 超时 killed-after time-limit times-out 超时时间 时限 超时设置
interval frequency 间隔 频率
poll polling 轮询 > setinterval
heartbeat 心跳
rate-limit throttle rps qps 限流 限速 rate-limiting 频控 限频 请求频率
idempotent idempotency 幂等
request 请求 requests 请求体外 http-call network-call 网络请求
body payload 请求体 响应体 报文 正文
status-code http-status 状态码 响应码 http-状态码 返回码 http-状态 状态码值 > 4xx 5xx 2xx
url uri 地址 网址 link-address 链接地址 presigned-url download-link
slash 斜杠 trailing-slash 结尾斜杠
port 端口 端口号 服务端口
proxy 代理
cors cross-origin origin 跨域 allow-origin access-control-allow-origin
cookie
email e-mail mail email-address 邮件 邮箱 newsletter 发信
sms 短信
notify notification 通知 push-notification 推送通知 消息推送
queue broker 队列 消息队列 中间件
consumer 消费者 消费端 消费
event 事件
upload 上传 uploaded
download 下载
attachment 附件
serialize serialization 序列化 encode decode 编解码 解码
encoding charset 编码 字符集
crawl crawler scrape scraper 爬虫 抓取 爬取
gateway 网关
status 状态值
webhook 回调地址
circuit-breaker 熔断
dead-letter dlq 死信 死信队列
ip ip-address
robots robots-txt
user-agent
redirect 重定向 跳转
envelope 响应结构 返回结构 wrapper-object 统一包装 外层包装
request-id trace-id correlation-id 请求号 链路-id
client caller 调用方 clients
rpc remote-call 远程调用
ack acknowledge 应答 消息确认
producer 生产者
topic-name
protocol wire wire-format 协议
packet 数据包
socket 套接字
dead-link broken-link 死链
`,
  security: `
csrf xsrf
session 会话 登录态
token 令牌
auth authentication authenticate login log-in sign-in authorize 登录 鉴权 认证 authenticated signed-in logged-in 身份验证 身份认证 登陆 > jwt oauth
logout log-out logged-out sign-out 登出 退出登录
idle inactive inactivity 闲置 空闲
mfa 2fa two-factor second-factor 双因素 二次验证 多因素 两步验证 双因子
password passphrase 密码 口令
secret credential api-key private-key access-key secret-key 密钥 凭证 凭据 私钥 秘钥 访问密钥 私密信息 连接串 connection-string appsecret app-secret 密钥信息 license-key > password 密码 token env aws-key ssh-key signing-key 访问令牌
captcha otp verification-code 验证码 one-time-code one-time-password 短信验证码
encrypt encryption 加密 plaintext cleartext 明文 crypto cryptography cipher 加密算法 密码学 > xor
hash 哈希 散列
certificate cert tls ssl 证书 verify-false tls-verification > insecureskipverify rejectunauthorized self-signed
validate validation sanitize sanitise 校验 验证 sanitization 清洗 消毒 参数校验
escape 转义
input 输入
mask redact anonymize 脱敏 打码 masked obscure 掩码 遮盖 隐去 明文显示 星号遮盖 打星号
personal-data pii personal-information sensitive 个人信息 敏感信息 隐私 敏感数据 user-data customer-data 用户数据 客户数据 用户信息 customer-record 客户资料 客户名单 客户信息 用户资料 > phone-number 手机号 身份证 身份证号 email-address 姓名 住址 card-number 银行卡号 home-address 设备号 imei 银行卡
phone-number 手机号 电话号码
analytics telemetry tracking tracker 埋点 遥测 追踪 统计 usage-data usage-analytics 使用数据 行为数据 数据上报 > mixpanel google-analytics posthog amplitude sentry segment gtag 百度统计 tracking-pixel meta-pixel facebook-pixel hotjar
privilege chmod 权限 permission-request 申请权限 777 world-writable permission-policy iam
firewall 防火墙 security-group 安全组 iptables
ssh 远程登录
watermark 水印
external outside third-party 外部 第三方 outside-service 外站 外部网站 外部服务 第三方服务 online-formatter online-tool gist 在线工具 在线网站 > pastebin
security secure 安全
risk risky dangerous destructive 风险 危险 高危 破坏性操作
vpn
allowlist whitelist 白名单
blocklist blacklist 黑名单
audit-log audit-trail 审计日志
rotate rotation 轮换
salt 加盐 盐
oauth sso 单点登录
rbac role-based
csp content-security-policy
xss
vulnerability cve 漏洞 vulnerable advisory advisories
scan scanner 漏洞扫描
consent-banner cookie-banner
untrusted user-supplied user-provided user-uploaded 不可信 不受信任 用户输入 user-input 用户提供
deserialize unpickle 反序列化 > pickle
lockout lock-out 锁定账号 锁定 锁号 锁账号 锁定账户
least-privilege 最小权限
self-signed 自签名
id-number ssn 身份证 身份证号 证件号
card-number credit-card 银行卡号 卡号 pan
account 账号 帐号 帐户 账户名
row-level-security rls 行级安全
default-password 默认口令 默认密码 初始密码
cross-border 出境 跨境
public-access publicly public-read 公开访问 公开读
asymmetric 非对称
`,
  operations: `
on-call oncall 值班
incident outage 事故
postmortem retrospective 复盘
production prod 生产 线上 生产环境 线上环境 正式环境 > 线上库 生产库 生产机 prod-database production-database
alert alarm 告警 报警 page-on-call paging-alert 告警通知
monitor monitoring 监控
metric 指标
trace tracing 链路 链路追踪
sample sampling 采样 sampling-rate sample-rate 采样率 抽样 抽检 抽查
health-check healthz liveness probe 健康检查 探针
server host machine 服务器 主机 机器 线上机器 虚拟机 vm 物理机 ssh-into 登录服务器 跳板机 box 线上服务器 > 生产机
container docker 容器 > dockerfile
volume 数据卷
kubernetes k8s cluster kubectl 集群 > helm
replica instance pod 副本 实例
infrastructure infra 基础设施 cloud-resource 云资源 > terraform cloudformation pulumi
bucket 桶 存储桶
cloud 云
resource 资源
cost spend billable paid 费用 花费 成本 付费 budget-of 开销 账单费用 收费 计费 花钱 charge
schedule cron scheduled-task 定时 定时任务 调度 nightly-job
load-balance load-balancer 负载均衡
autoscale autoscaling scale 扩容 缩容 弹性伸缩
graceful graceful-shutdown 优雅停机
region 区域 地域
watchdog 看门狗
interrupt isr 中断
console-ui web-console 控制台
base-image 基础镜像
multi-stage 多阶段构建
privileged 特权
uptime availability sla 可用性 可用率
quota 配额
failover 故障转移 容灾
restore 恢复 还原
manifest 部署清单
load-test 压测 压力测试
availability-zone 可用区
ops sre dba 运维
staging-step backfill 回填
`,
  data: `
precision 精度
random 随机 rng > math-random
trash recycle-bin 回收站
timestamp datetime date 日期 时间戳 时间字段
timezone time-zone 时区
money currency amount price monetary 金额 价格 货币 总价 单价 费率
decimal-place 小数 小数位 decimals decimal-digit 位小数 小数点 小数点后 significant-figure 有效数字
payment pay billing 支付 付款 扣款
model llm 模型 大模型 大语言模型
prompt 提示词
gpu 显卡 张卡
experiment 实验
raw original 原始 原文 原稿
order 订单
order-number 订单号
checkpoint 检查点
learning-rate 学习率
temperature 温度
shuffle 打乱
augment augmentation 数据增强
dataset 数据集
weights 权重
fine-tune finetune 微调
round rounding 取整 舍入
measure measurement distance 单位 度量 计量
dataframe 数据框 df
notebook 笔记本
cell 单元格
outlier 异常值 离群值
missing-value nan 缺失值
impute 插补 填充
epoch-count epochs 轮次
batch-size 批大小
classifier 分类器
embedding 向量
accuracy 准确率
hyperparameter 超参 超参数 tune tuning 调参 挑选超参数
p-value significance 显著性
spreadsheet 电子表格
label-data 标注 标注数据 标注文件
backtest 回测
chunk-size 切片
evaluation 评测 评估
`,
};
