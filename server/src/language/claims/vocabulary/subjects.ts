// What rules are about. A line is one subject, named by its first phrase. Phrases after `>` are narrower:
// a rule about the subject covers them, but not the other way round.

/** Words so common in rules that sharing one says little. */
export const COMMON_SUBJECTS = `
code source codebase 代码 源码 源代码 源文件 source-code source-file
file 文件
project repo repository 项目 仓库 工程
write written wrote author 写 编写 书写 写成 撰写 写法 填写 写上 写明 写进 写到 写入
add create include attach introduce generate new define declare provide insert implement put-in open spawn 加 添加 新增 增加 创建 新建 建 引入 加上 加入 带 带上 附 附上 生成 定义 声明 另建 补 开 标注 注明 标 regenerate 补上 补写 搞一个
change modify edit alter touch update rewrite adjust tweak mutate untouched unchanged read-only immutable 只读 不动 润色 调一下 patch modification fix-up 改 修改 改动 更改 变更 编辑 动 调整 改写 更新 碰 重写 更换 保持原样 原样 不变 regenerate > rebase amend 变基 upgrade 升级 rename 改名 重命名 refactor 重构 overwrite monkey-patch
run execute invoke call launch perform ran 运行 执行 跑 调用 调
store save persist keep-in record 存 保存 存储 存放 放 放在 放到 放进 落 记录 存进 存到
show display present output render mention expose 显示 展示 输出 呈现 列 列出 给出 提到 暴露 贴 hide 隐藏
send sent post submit transmit share 发 发送 发给 传 投递 上报 发到 post-on
return 返回
read load view inspect look 读 读取 查看 看 加载 打开
check verify 检查 核对 确认无误
enable turn-on switch-on enabled true 开启 启用
start begin 开始 开头 开工 动手
end finish final last 结尾 末尾 结束 最后 行尾 at-the-end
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
