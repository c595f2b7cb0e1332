// Subjects to do with databases, networks, security and operations, in the form of subjects.ts.

export const SYSTEM_SUBJECTS = `
database db datastore 数据库 库表 库里 数据源 > 线上库 生产库 查库 主库 从库
production prod 生产 线上 生产环境 线上环境 正式环境 > 线上库 生产库 生产机
query select 查询 查 查库 >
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
retry rerun re-run attempt retries try 重试 重跑 尝试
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
