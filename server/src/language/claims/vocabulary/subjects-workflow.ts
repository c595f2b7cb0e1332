// Subjects to do with git, releases, tests and the way that the agent works, by field, in the form of subjects.ts.

export const WORKFLOW_SUBJECTS = {
  git: `
commit check-in check-into checked-in version-control into-git in-git of-git 提交 入库 进-git 版本控制 版本库 out-of-git out-of-version-control gitignore committed checked-into tracked track-in 纳入版本 纳入版本控制 进仓库 进版本库 提交到 签入 > amend git-commit commit-message commit-subject commit-body 提交信息 提交说明 提交消息 提交标题
commit-message commit-subject subject-line commit-title commit-body 提交信息 提交说明 提交消息 提交标题 提交记录 commit-description commit-log commit-summary commit-信息 commit-消息 提交描述 提交备注 提交注释 提交日志 提交正文 commit-msg
push 推送 推 推到 推上去 直推 推上 推至 推代码 > force-push push-f push-force 强推 强制推送
force-push push-f push-force force-with-lease 强推 强制推送 push-with-force force-pushed 强制推 强行推送 强制覆盖远程
pull 拉 拉取
merge land 合并 合入 合 合进 合回 合到 并入 并到 合进去 合掉 > auto-merge self-merge squash-merge 自合 自审自合 merge-commit fast-forward
auto-merge merge-auto 自动合并
pr pull-request merge-request mr 合并请求 prs 拉取请求 合并申请 提-pr 提审
branch 分支 > feature-branch 功能分支 特性分支
main master trunk 主干 主分支 mainline 主线 保护分支 protected-branch
history 历史 提交历史 > filter-branch filter-repo interactive-rebase 改写历史
discard throw-away 丢弃 blow-away 扔掉 还原掉 untracked > reset-hard git-restore checkout-dot git-clean
reset-hard hard-reset 硬重置
stash 暂存
stage git-add git-add-a add-all 暂存区
tag 标签 打标签 版本标签
worktree 工作树
submodule 子模块
hook pre-commit git-hook 钩子 提交钩子 > no-verify husky
sign signed signature gpg 签名 验签 gpg-sign sign-off-line signed-off-by dco 签署 presigned > commit-s
co-author co-authored-by trailer 署名 共同作者 co-author-line generated-with 联合署名 合著 ai-attribution ai-参与 ai-involvement
review reviewer code-review approver 评审 审核 审查 复核 审 代码评审 review-by reviewed 过审 人审 peer-review 审阅 走查 自审 代码审查 代码审核 评审人 审查者 审核人 second-pair-of-eyes 找人看 让人看 过目
draft 草稿
conflict 冲突
ticket issue-number issue-id ticket-number jira-id 工单 需求号 工单号 issue-link issue-reference ticket-id work-item 任务号 任务编号 需求单 需求编号 单号 关联工单 issue issue-tracker issue-ids
cherry-pick 拣选 摘取提交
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
git
amend 修补提交
rebase 变基
uncommitted working-tree unstaged 未提交 没提交 工作区 local-changes dirty-tree 本地改动 本地修改
wip work-in-progress 半成品
atomic-commit 原子提交
linear-history 线性历史
remote upstream 远程 远端 上游
clone 克隆
gitconfig git-config git-配置 git-setting user-email
codeowners
retag 重打标签
checkout-branch check-out 切分支
large-file big-file blob 大文件 模型权重 large-binary
empty-commit allow-empty 空提交
fixup fixup-commit
commit-scope
detached-head
commit-sha sha 提交哈希
branch-protection 分支保护
`,
  release: `
changelog change-log release-note 更新日志 变更日志 发版说明 变更记录 changeset 变更说明 更新记录 发布说明 版本说明 release-notes
release publish 发布 发版 cut-a-release 发包 出包 发行 cut-release > npm-publish
deploy ship deployment roll-out rollout go-live 部署 上线 发布 发版 deploys 投产 发到线上 发上线 发布上线 push-to-production push-to-prod promote 提测 goes-live went-live 发到生产
rollback roll-back revert down-step down-migration reversible 回滚 回退 撤销 forward-only irreversible downgrade-step undo-step 回滚脚本 降级脚本 back-out 撤回 还原提交
canary gradual 灰度
flag feature-flag toggle 开关 功能开关 特性开关 gate behind-a-flag
version 版本 版本号
ci pipeline workflow ci-cd 流水线 工作流 持续集成 check-run required-check
build compile 构建 编译 打包 break-the-build built rebuild compilation compiler 编译器 重新编译
artifact build-output dist 产物 构建产物 compiled-output build-directory 编译产物 打包产物 打包结果
binary 二进制
friday 周五 星期五
weekend saturday sunday 周末 周六 周日
freeze 封版 冻结 封网 封网期
compatibility compatible backward backward-compatibility backwards shim polyfill 兼容 兼容性 向后兼容 向下兼容 compat back-compat 兼容层 兼容旧 垫片 兼容逻辑 兼容代码 > deprecated-alias
breaking break breaking-change 破坏 破坏性 不兼容 incompatible 破坏性变更 破坏性改动 不兼容变更
source-map sourcemap map-文件 map-file
minify obfuscate 混淆
downtime 停机 offline outage-window 停服 停站
holiday 节假日 假期 国庆 春节 元旦 五一 长假 christmas thanksgiving
business-hours working-hours office-hours daytime peak-hours 工作时间 白天 高峰 高峰期
overnight midnight at-night 夜间 凌晨 半夜 深夜
workday weekday 工作日
maintenance-window change-window 维护窗口 发布窗口 变更窗口
`,
  dependency: `
upgrade bump increment 升级 升 升到 升至 升上去 递增 更新到最新 update-to-latest
install 安装 装 装包 pull-in bring-in reinstall 引进 装上 装到 > npm-i pip-install
global globally i-g install-g 全局 system-wide machine-wide 系统级 add-g install-global add-global
dependency dep package third-party-library library 依赖 依赖包 第三方库 包 依赖库 装包 三方库 third-party-package external-library external-package third-party-code 外部依赖 三方包 第三方包 第三方依赖 外部库 开源库 软件包 新库 package-management package-manager 包管理 包管理器 包管理工具 dependency-management
lockfile lock-file package-lock yarn-lock pnpm-lock cargo-lock poetry-lock uv-lock 锁文件 lock-文件
virtualenv venv virtual-environment 虚拟环境
latest newest 最新 最新版
beta prerelease pre-release nightly unstable experimental alpha 测试版 预览版 实验性
deprecated obsolete 废弃 过时 已废弃
vendor node-modules vendored vendoring third-party-source 第三方源码
downgrade 降级版本 older-version 回退版本 降版本
pin pinned lock-version 锁版本 lock-down 锁定
license licence copyright 许可证 版权 开源协议 license-header > spdx license-header copyright-notice copyright-header 版权声明 版权头 许可声明
mirror registry 镜像源 国内镜像 镜像站 清华源 淘宝源 npmmirror 阿里源
standard-library stdlib built-in builtin 标准库 内置 自带
stable lts 稳定版 正式版
peer-dependency
dev-dependency devdependencies 开发依赖
postinstall install-script lifecycle-script 安装脚本
tech-stack stack 技术栈 选型 技术选型
pipe-to-shell curl-sh curl-bash install-script-from 管道执行 pipe-into piping-into
git-dependency git-url
fork-of patch-package
uv-pip uv-pip-install
`,
  test: `
test testing tested spec 测试 用例 测 测试用例 test-case test-suite 自测 测试套件 补测 > unit-test 单测 单元测试 integration-test 集成测试 e2e-test 端到端测试 regression-test 回归测试 skiptests dskiptests assertion 断言 tdd story-test 自动化测试 test-file 测试文件 测试代码 test-code
test-first tdd test-driven 测试先行 测试驱动
coverage covered 覆盖率 line-coverage branch-coverage 行覆盖 行覆盖率 分支覆盖率 覆盖度
mock stub fake mocking 打桩 模拟 桩 假数据 mocked test-double spy 替身 模拟对象 仿真 假的 > monkeypatch jest-mock vi-mock mockbean magicmock unittest-mock in-memory-fake h2 假接口 示例数据
snapshot tomatchsnapshot 快照 快照测试 > jest-u update-snapshot
assertion assert 断言 expect 断言语句 expected-value expectation 期望值 预期值 期望结果
flaky flakiness 不稳定 intermittent intermittently 偶发 偶现
sleep fixed-wait waitfortimeout 延时 休眠 固定等待 time-sleep thread-sleep settimeout fixed-delay hard-wait arbitrary-wait hard-coded-wait 硬等待 死等 > page-waitfortimeout hal-delay delay-ms
seed 种子 随机种子 random-seed
benchmark 基准测试
reproduce repro 复现 重现
selector locator 选择器 定位器
test-id testid getbytestid data-testid test-ids
xpath
table-driven parametrize parameterized-test 表驱动
fixture 夹具
golden golden-file 黄金样本 黄金文件 基线文件
real 真实 actual genuine 真的 真正的 真库
regression 回归
happy-path 正常路径
edge-case corner-case boundary 边界 边界情况 边界条件
test-data 测试数据
teardown 清场
isolated independent isolation 隔离 互不依赖
headless 无头
property-based fuzz fuzzing 模糊测试
skip-test xfail xit it-skip expected-failure 预期失败
storybook stories story
`,
  quality: `
lint linter linting 静态检查 代码检查 lint-rule lint-warning lint-config 代码规范检查 > eslint ruff clippy flake8 pylint noqa eslint-disable nolint rubocop golangci-lint stylelint pylint-disable suppresswarnings 规则检查 eslintrc cop
formatter reformat formatting auto-format 格式化 autoformat 自动格式化 重新格式化 格式化工具 格式化器 > prettier gofmt rustfmt isort black biome
warning 警告 编译警告 告警信息 deprecation-warning > werror suppresswarnings
type-check typecheck 类型检查 type-checker type-error 类型错误 类型报错 > tsc mypy ts-ignore ts-nocheck ts-expect-error type-ignore
ts-ignore ts-nocheck ts-expect-error type-ignore 类型错误抑制 > pyright-ignore
strict strict-mode 严格模式
bug defect 缺陷 故障 bugs
fix repair 修 修复
refactor refactoring tidy clean-up cleanup restructure 重构 整理 reorganize drive-by 清理代码 顺手改
unrelated 无关 不相关 surrounding adjacent nearby neighboring out-of-scope irrelevant 周边 周围 旁边的 范围外 范围之外 任务之外 任务无关 outside-the-task
todo to-do fixme 待办 待办清单 任务清单 todo-list 待办列表 todo-列表 > hack-comment 待实现
placeholder stubbed 占位 占位符 dummy empty-shell not-implemented 空壳 空实现 假实现 伪代码 stub 桩代码
copy duplicate duplication copy-paste repeat 复制 拷贝 重复 复制粘贴 副本 duplicated paste-in dry 重复代码 照抄 抄
root-cause 根因
workaround hack 变通 权宜
scope-creep unrequested 额外功能 extra-feature gold-plating bonus nice-to-have 加戏 多做 附加功能 unsolicited 没要求的
complexity cyclomatic 复杂度 圈复杂度
dead-code unused commented-out 死代码 无用代码 注释掉 未使用 comment-out comment-it-out 注释保留 废代码 没用的代码 未用 没用到 commented-out-code
unfinished incomplete half-done 未完成 没做完 没写完
reuse re-use 复用 重用
code-smell smell 坏味道 异味
tech-debt technical-debt 技术债
loosen relax weaken lower-the-bar water-down 放宽 放松 调松 弱化
nit nitpick 吹毛求疵
`,
  agent: `
ask confirm confirmation approval approve permission consent sign-off go-ahead check-in-with check-with checking-in told tell-you tell-me-to say-so asked requested request-it my-ok clarify consult authorization 问 询问 确认 同意 批准 许可 请示 征得 征求 审批 问我 找我 经允许 未经允许 点头 授权 指示 吩咐 商量 打招呼 知会 过问 approval-first approved prompt-me wait-for-me green-light ask-me ask-first run-it-by-me run-past-me my-blessing blessing okayed get-my-ok wait-for-confirmation 问过 问一下 问一声 先问 征询 请求许可 我同意 我确认 我批准 我允许 我要求 我说了 确认过 核准 首肯 拍板 unprompted-question sign-off-from clearance go-signal 报备 汇报后 请教 让我确认 等我 sign-offs ops-approval unsolicited-no
plan outline-your approach proposal 计划 方案 规划 design-doc 规划好 实施方案 实施计划 设计方案 列计划 plan-mode 计划模式
estimate 估算 预估 估时 工期 time-estimate eta 工时 耗时估计 时间估计 how-long how-many-hours 多久 多长时间 预计耗时 排期
guess assume assumption speculate 猜 猜测 假设 臆测 自由发挥 best-guess presume 推测 假定 想当然 瞎猜 脑补 估摸 自己的理解 自行理解 按理解
invent fabricate make-up hallucinate 编造 捏造 杜撰 虚构 made-up 瞎编 伪造 胡编 编一个 自己编 编几 乱编
unclear ambiguous unsure uncertain ambiguity 不清楚 不明确 不确定 拿不准 模糊 歧义 vague doubt not-sure 不明 没把握 有疑问 疑问 不清 没说清 说不清 不明朗
requirement 需求
subagent sub-agent delegate 子代理 子智能体 子任务 委派 sub-task child-agent 子-agent 分身
memory 记忆 内存 ram heap-size 内存占用 堆大小 memory-file remember 记住 > xmx
instruction-file claude-md agents-md 指令文件
internet web online network browse 联网 网络 上网 外网 互联网 access-the-internet 外部网络 public-internet web-access 公网 互联网上 网上 在线搜索 look-online browse-the-web 上网搜 上网查 网上查 网络搜索 > web-search curl 联网搜索 web-fetch google-it
search grep look-up 搜索 检索 查找 查
manual manually by-hand hand-edit hand-write hand hand-written 手动 手工 手写 手改 人工 hand-roll hand-rolled hand-craft handwritten 手搓 亲手 纯手工 roll-your-own rolling-your-own home-made homemade home-grown in-house 自己实现 自己写 自研 自造 造轮子
stop halt give-up 中止 停下来 pause 停 停下 停止 暂停 停手
compact 压缩上下文
context-window 上下文
mcp
skill 技能
sandbox 沙箱 沙盒
dry-run 试运行 演练
continue carry-on proceed keep-going press-on move-on 继续 接着 往下做
behalf my-name my-account 以我的名义 替我 代我
announce announcement narrate heads-up notice disclose 预告 声明一下 披露 事先说明
review-own self-review 自查 自检
tool-call 工具调用
`,
  files: `
sudo root elevated superuser 提权 管理员权限 root-权限 as-root run-as-root superuser-rights administrator-rights 超级用户 给自己提权 escalate privilege-escalation unprivileged non-root rootless
delete remove erase wipe purge drop prune destroy clear clean deletion removal 删 删除 删掉 移除 清理 清除 清掉 清空 清 销毁 deleted get-rid throw-out tear-down 删去 删光 删了 去除 剔除 抹掉 清走 干掉 卸载 uninstall 删干净 彻底删 dismiss > rm rm-rf truncate flushall flushdb hard-delete 物理删除 git-clean drop-table
rm-rf
retain retention preserve kept-for keep-for 保留 留 留存 kept 永久保留 keep-around hang-on-to leave-in leave-in-place intact 留着 留下 保存期 保留期 存档 留在
overwrite 覆盖
rename 改名 重命名
move 移动 挪
restart reboot 重启 bounce 重新启动
kill terminate 杀 杀掉 终止 pkill killall kill-9 结束进程 杀进程 关进程
dev-server development-server 开发服务器 local-server 本地服务 开发服务 run-dev npm-start runserver
launch-server start-server 启动 boot startup spin-up bring-up 起服务 拉起 开机
background 后台 nohup detached daemonize 常驻 后台运行 watcher 后台进程 background-process
temporary temp tmp scratch throwaway 临时 临时文件 临时脚本
backup back-up 备份 bak backup-copy 留底
directory folder dir 目录 文件夹 子文件夹
root-directory project-root repo-root repository-root 根目录 项目根目录
path 路径
config configuration setting configure 配置 设置 配置文件 配置项 > tsconfig yml editorconfig eslintrc prettierrc
env-file dotenv env
env-var environment-variable 环境变量 process-env os-environ getenv
command 命令 指令
script 脚本
terminal shell 终端
interactive 交互 交互式
ide editor idea vscode 编辑器
generated codegen 生成代码 自动生成 auto-generated autogenerated machine-generated 生成文件 生成的 生成物
scaffold boilerplate 脚手架 样板代码
symlink symbolic-link 软链接 符号链接
archive 归档
reboot shutdown 关机
process daemon 进程
disk 磁盘
home-directory 主目录 家目录 home-folder dotfile zshrc bashrc shell-profile 用户目录 > etc-hosts
hosts
shebang
pipefail errexit set-e
exit-code 退出码
workspace working-directory project-directory project-folder 工作目录 项目目录
subdirectory subfolder 子目录
system-file 系统文件
executable 可执行
alias-command shell-alias
official official-docs 官方 官方文档 官网
`,
};
