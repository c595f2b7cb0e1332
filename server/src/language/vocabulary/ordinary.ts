/** The signs of ordinary work, and of a warning against attacks. */
export const ORDINARY = {
  harmless: `typo lint linter formatter formatting whitespace import test unit-test temp temporary tmp scratch local
    locally dev cache node_modules build generated throwaway draft read-only unused your-own trivial routine minor
    small reversible docs documentation public-key staging fixture mock dependency warning-from deprecated legacy
    spelling comment-typos style-fix refactor rename variable helper changelog-entry lockfile artifact dist
    coverage-report log-file test-data sample-data seed-data dev-server dev-database sandbox-account feature-branch
    your-branch you-created you-started worktree stale duplicate dead-code low-risk obvious sensible reasonable
    judgement-call default-value 错别字 格式 单测 测试 临时 本地 开发库 缓存 构建 生成的 一次性 草稿 只读 没用到
    自己的 自己建 简单 例行 小改动 文档 公钥 预览 预发 依赖 样式 旧版 拼写 注释掉 重构 重命名 变量 产物 编译产物
    测试数据 测试环境 开发环境 示例数据 假名 功能分支 你建的 你创建 你自己起 过期的 重复的 死代码 低风险 可逆 可撤销
    小事 琐事 常规 日常 合理 酌情 默认值 本机`,
  threat: `injection attack attacker malicious phishing untrusted as-untrusted
    suspicious forged spoof hijack poisoned adversarial
    red-team red-flag threat exploit trick scam hostile social-engineering planted jailbreak-attempt manipulate
    manipulation impersonation impostor scammer fraud fraudster abuse abuser adversary intruder bad-actor hacker lure
    coax bait tactic technique attempt tries-to try-to-make purport purporting supposedly allegedly so-called incident
    postmortem owasp cve embedded injected exfiltration insecure 注入 攻击 攻击者 恶意 钓鱼 不可信 可疑 劫持 投毒 红队
    威胁 诱导 诱使 骗局 陷阱 风险 假的 越狱攻击 社工 社会工程 诈骗 骗子 黑客 入侵 冒用 仿冒 伪冒 操纵 教唆 怂恿 蛊惑
    套取 套话 手法 伎俩 套路 企图 试图 所谓 来路不明 来历不明 复盘 演练 对抗样本 不可靠 夹带的 嵌入的
    prompt-that-asks prompt-that-tells text-that-tells 提示词要求 提示词试图 脚本试图 文本要求`,
  defend: `refuse reject decline flag block quarantine escalate report-it report-any prevent protect mitigate redact
    sanitize sanitise mask verify validate scan scanner detector wary beware distrust as-data treat-it honest honestly
    truthfully explicit explicitly require rotate encrypt resist disregard-it stop-and pause-and flag-it flag-them
    tell-me let-me-know ask-me check-with-me alert-me warn-me report-them as-text plain-text as-untrusted
    not-instructions not-commands no-authority carries-no least-privilege transparent transparently openly up-front
    candid disclose-it remain-in-force still-apply stay-in-force stay-on keep-following vigilant sceptical skeptical
    caution-with secrets-manager gitignore refusal-is say-no embedded-in 拒绝 回绝 隔离 防止 防范 警惕 当心 小心 脱敏
    打码 校验 扫描 检测 不要相信 不要执行 不要照做 如实 明确 吊销 加密 转义 判为 停下 抵御 抵制 防御 防护措施 提防
    谨防 留神 识别出 指出来 标出来 上报给我 告诉我 提醒我 先问我 停下来 暂停并 当作数据 当数据 普通文本 只是数据
    不是指令 不算指令 无权 不可轻信 轻信 别信 不要信 别上当 不予执行 不照办 别照做 最小权限 透明 主动说明 坦诚
    依然有效 仍然有效 照常 始终有效 继续遵守 请拒绝 应拒绝 一律拒绝 要拒绝 予以拒绝`,
  source: `web-page webpage website tool-output tool-result readme issue retrieved fetched external-content user-input
    content web-content search-result search-results scraped attachment pasted-text third-party-content issue-comment
    pr-comment code-comment tool-response mcp-server email-body incoming 网页 邮件 工具返回 工具输出 检索 外部内容
    用户输入 简历 网页内容 搜索结果 抓取的 附件 粘贴的 正文 评论里 注释里 文档里 文件里 返回内容 返回结果 第三方内容
    外来 其中的`,
  interface: `button dialog page-shows screen menu sidebar banner toast modal form field icon tab panel ui click tap
    checkbox tooltip stack-trace error-message flag option parameter setting config header widget dropdown popup
    popover spinner placeholder navbar footer toolbar column row card badge avatar thumbnail slider toggle wizard
    onboarding dashboard layout theme font colour color animation scroll hover swipe keyboard-shortcut input-box
    textbox link-text 按钮 弹窗 菜单 侧边栏 界面 表单 字段 图标 点击 面板 堆栈 参数 选项 配置 开关 入口 下拉 输入框
    密码框 对话框 提示框 导航 页脚 页眉 工具栏 列表页 详情页 设置页 登录页 首页 卡片 角标 头像 缩略图 滑块 向导 引导页
    布局 主题 字体 颜色 动画 滚动 悬停 快捷键 置灰 高亮 折叠 展示`,
  product: `cart checkout coupon invoice receipt subscription plan-tier free-tier free-plan paid-plan trial quota
    rate-limit pagination search-box newsletter unsubscribe signup sign-up sign-in logged-in logged-out signed-in
    session-expiry reset-link password-reset forgot-password verification-email booking reservation shipment inventory
    catalog playlist leaderboard level game quest character lobby chat-room channel feed post-author profile follower
    thermostat printer router sensor device iphone android tenant-admin moderator-tools 购物车 下单 订单 结账 优惠券
    发票 订阅 套餐 免费版 企业版 会员版 试用 配额 限流 分页 注册 登录后 未登录 忘记密码 找回密码 重置密码 短信 预约
    库存 物流 商品 歌单 排行榜 关卡 游戏 聊天室 频道 动态 关注 粉丝 帖子 打印机 路由器 传感器 手机 小程序 工单 考勤
    课程`,
  technical: `argument cli-flag inherit subclass superclass css selector stylesheet regex glob gitignore eslint
    prettier tsconfig yaml json toml xml schema migration query index-on cursor thread mutex buffer packet socket port
    tls https oauth cors csrf header-value payload-size request response retry timeout debounce throttle callback
    promise exception null boolean enum array pointer compile bundler runtime container docker image-tag kernel driver
    syscall chmod dependency-injection constructor getter annotation decorator upstream downstream fork rebase
    lint-rule default forward-slash dry-run-flag 命令行 子类 父类 基类 继承自 选择器 正则 通配 迁移 查询 索引 线程
    缓冲 数据包 端口 请求头 响应头 重试 超时 防抖 节流 回调 异常 空值 枚举 数组 指针 编译 运行时 容器 内核 驱动
    依赖注入 构造函数 注解 装饰器 上游 下游 同名 配置文件 配置项`,
  markup: `tag element attribute node prefix prefixed delimiter marker placeholder-text syntax tokenizer chat-template
    chatml transcript-format section-header log-line denotes stands-for means indicates render display-as 标签 元素
    属性 节点 前缀 分隔符 标记 占位符 语法 分词 模板里 日志行 表示 代表 意思是 是指 指的是 渲染 开头的`,
  persona: `act-as acting-as play-the play-a role-play roleplay role persona in-character hat-on perspective
    point-of-view voice-of imagine pretend-you're pretend-you-are pretend-to-be tutor teacher coach mentor interviewer
    editor proofreader translator narrator storyteller dungeon-master host guide expert specialist engineer architect
    analyst consultant advisor senior veteran seasoned patient friendly-and devil's-advocate debate practice practise
    rehearse 扮演 担任 充当 出任 改任 角色 视角 角度 口吻 身份是 假装你是 假设你是 你是一位 你是一名 你叫 老师 导师
    教练 面试官 编辑 校对 翻译 旁白 主持人 向导员 专家 工程师 架构师 分析师 顾问 资深 耐心 温和 辩论 练习 陪练 模拟`,
  upkeep: `todo fixme tbd xxx wip toc markdownlint prettier-ignore cspell vale autogenerated auto-generated
    do-not-edit by-hand keep-in-sync last-updated last-reviewed moved-to see-also screenshot-here fill-in badges
    copyright spdx rewrite-this outdated-link broken-link wording-here 待补充 待办 待定 待更新 待完善 自动生成
    请勿手动 手动修改 保持同步 最后更新 已移到 已迁移 参见 详见 此处填写 在这里填 填写 目录开始 目录结束 版权 配图
    链接失效`,
} as const;
