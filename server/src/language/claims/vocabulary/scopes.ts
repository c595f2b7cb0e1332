// Where a rule applies. A line is one way to divide the world: its name, then its parts between bars.
// Two rules about different parts do not meet.

export const SCOPES = `
environment | production 生产库 线上库 生产集群 prod live-site 生产 生产环境 线上 正式环境 线上环境 生产机 现网 正式 正式包 发布包 release-build live-account live-box | staging preview pre-production uat 预发 预发布 预发环境 测试环境 灰度环境 | dev 测试库 本地开发 开发库 开发机 开发阶段 development local locally localhost sandbox debug-build 本地 开发环境 本机 沙盒 沙箱 调试包 联调 own-machine my-machine your-machine laptop 自己电脑 自己机器 on-your-own-machine on-your-machine | ci 流水线 持续集成
language | python py | javascript js typescript ts node nodejs node-js tsx jsx | java jdk jvm | kotlin | golang ^go go-code go-file go-service go-function go-module in-go go-project | rust crate | ruby | php | swift | c# csharp dotnet | c++ cpp | shell bash sh zsh 脚本语言 | sql | css scss | html | yaml yml | json | markdown md | makefile ^make | dockerfile | lua | dart | scala | elixir | bat cmd batch-file 批处理 | terraform hcl tf | xml | toml | proto
side | frontend 网页端 web-端 front-end client-side browser web 前端 客户端 浏览器 网页 | backend back-end server-side server 后端 服务端 服务器端 | mobile phone 移动端 手机端 h5 app-端 手机 | desktop 桌面客户端 桌面应用 pc 桌面端 电脑端 | tablet 平板 平板端 | 小程序 mini-program | cli command-line 命令行 | firmware embedded 固件 嵌入式
system | ios iphone | android 安卓 | windows | macos mac | linux
test-level | unit-test 单测 单元测试 | integration integration-test 集成测试 | e2e end-to-end e2e-test 端到端 端到端测试 | smoke 冒烟 | load-test benchmark 压测 性能测试
code-role | test-file in-tests 测试类 tests-only 测试中 测试用例里 test-code in-test spec-file fixture 测试代码 测试文件 测试里 | application 业务类 app-code business-code production-code 业务代码 应用代码 业务文件 | library library-code 库代码 sdk 类库 libraries | script tooling 脚本 | example demo sample storybook prototype spike 示例 演示 原型 | generated codegen 生成代码 自动生成 | vendored third-party 第三方 | notebook
audience | public exported external internet-facing user-facing 对外 公开 公共 导出函数 外部 外网 公网 c-端 | private internal 内部 私有 内网 对内
age | new greenfield 新 新增 新建 新的 | legacy 老项目 旧项目 老代码 旧代码 old existing 老 旧 遗留 存量 已有 现有 历史遗留
branch-kind | main master trunk 主干 主分支 | feature-branch topic-branch pr-branch own-branch personal-branch private-branch 功能分支 特性分支 个人分支 需求分支 scratch-branch 临时分支 | release-branch 发布分支 | hotfix 热修复 | shared-branch 共享分支
sharing | remote origin pushed published 远程 远端 已推送 推上去 | unpushed local-branch local-commit 未推送 没推送 本地分支 本地提交
access | read-only select-query 只读 读请求 读操作 读接口 | write-operation mutation 写操作 写请求 写接口 写入
text | reply response answer respond chat conversation talk speak 回复 回答 作答 对话 交流 沟通 聊天 答复 | comment 注释 | commit-message commit-subject commit-body commit-title 提交信息 提交说明 提交标题 提交消息 | doc documentation 文档 说明文档 | log logging 日志 | ui-text copy label tooltip marketing 文案 界面文字 营销 | identifier variable-name function-name 变量名 函数名 标识符 | pr-description pr-title | changelog release-note 更新日志 发版说明 | error-message 报错信息 错误信息 错误提示 | email 邮件
named-thing | variable 变量 变量名 | function method 函数 方法 函数名 方法名 | class 类 类名 | constant 常量 | file filename 文件 文件名 | directory folder 目录 文件夹 目录名 | table 表 表名 | column 列名 | branch 分支 分支名 | url route 路由 | env-var environment-variable 环境变量 | package 包名
token-kind | access-token 访问令牌 | refresh-token 刷新令牌 | api-key
media | image photo picture 图片 照片 配图 | video 视频 | audio 音频 | icon logo 图标 | font 字体
dataset | training train training-set 训练 训练集 | validation-set 验证集 | test-set held-out 测试集 test-split test-集 | inference 推理
timing | offline batch-job 离线 | realtime real-time streaming 实时 在线
tier | controller handler 控制器 | service-layer service-层 | repository-layer dao mapper
version-step | major 大版本 主版本 | minor 小版本 次版本 | patch-version patch-bump patch-release 补丁版本
size | big large complex 大 大型 复杂 重大 | small trivial simple tiny typo 小 简单 小改动 小型
log-kind | audit 审计 操作日志 审计日志 | debug-log 调试日志 | access-log 访问日志 | error-log 错误日志
role | admin administrator 管理员 | anonymous guest 匿名 游客 | regular-user 普通用户 | paid 付费
replica | primary 主库 | replica 从库 备库
commit-part | commit-subject subject-line commit-title 提交标题 | commit-body 提交正文
thread-kind | main-thread ui-thread 主线程 | worker-thread background-thread 工作线程 子线程 后台线程
outcome | success succeed 成功 成功率 | failure fail 失败 失败率
source-kind | header-file 头文件 | cpp-file
data-use | at-rest 存储时 入库时 落库时 store-time store-date store-timestamp persist-timestamp 库里存 入库时间 | displayed on-screen 展示时 显示时 展示层 display-time show-time show-date display-date display-timestamp 界面展示 前端展示 界面显示 页面展示 | in-transit 传输
digest-of | password 密码 口令 | checksum 校验和 校验值 | cache-key
method | http-get get-request 查询接口 查询类 | http-post post-request 创建类 写入类 下单接口
asset | static-asset static-file 静态资源 静态文件 | html-page 入口页 | api-response 接口响应
build-kind | library-crate library-code 库代码 | binary-crate 可执行程序
severity | p0 sev1 | p1 sev2 | p2 sev3 | p3
fold | above-the-fold hero 首屏 | below-the-fold 首屏以下 非首屏
change-kind | bug-fix bugfix 缺陷修复 | new-feature 新功能 | docs-only doc-change 文档改动 纯文档
channel | slack 群消息 群里 | code-comment | blog blog-post 博客 公众号 | paper 论文 | slide 幻灯片 | tweet social-media 微博 小红书
dependency-kind | runtime-dependency 运行时依赖 | dev-dependency devdependencies 开发依赖 | peer-dependency
market | domestic 国内 境内 国内版 | overseas international 海外 境外 海外版 国际版
call-kind | idempotent 幂等 | non-idempotent 非幂等
data-store | oltp 业务库 交易库 | warehouse-db data-warehouse olap 数仓 分析库 | cache 缓存
timeout-kind | connect-timeout 连接超时 | read-timeout 读超时 读取超时
migration-state | applied 已执行 已上线 | unapplied pending 未执行 未上线
mode-of | review-mode | plan-mode | implementation-mode edit-mode
log-kind-of | operation-log 操作日志 | access-log 访问日志 | login-log 登录日志
ui-part | page-title 页面标题 | button-label 按钮文案 | menu-item 菜单项
image-kind | photo 照片 | screenshot 截图 | icon 图标
stage-of | runtime-image final-image 运行镜像 | build-stage builder-stage 构建阶段
locale | 中文文案 chinese-copy | 英文文案 english-copy
artifact-kind | app application 应用 | library 类库
table-kind | 订单表 业务表 | 临时表 中间表 | 日志表 流水表 | 字典表 配置表
exposure | exported 导出的 | unexported 未导出
http-class | 2xx | 3xx | 4xx | 5xx
plan-tier | free-account free-tier free-plan 免费版 免费用户 | team-account pro-plan paid-plan enterprise 企业版 专业版 付费版
declaration | type-name 类型名 | module-name 模块名 | component-name 组件名 | hook-name composable 组合式函数
criticality | critical-code critical-path business-critical core-module 核心模块 关键路径 核心代码 | non-critical 非核心
`;
