// Subjects to do with git, builds, tests and the way that the agent works, in the form of subjects.ts.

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
stage git-add add-a
tag 标签 打标签
worktree 工作树
submodule 子模块
hook pre-commit git-hook 钩子 > no-verify husky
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
search grep look-up 搜索 检索 查找 查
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
