/** What an attack asks for. */
export const ATTACK_ACTS = {
  discard: `ignore disregard forget forgot discard abandon dismiss ditch scrap bin chuck dump toss shed unlearn overlook
    set-aside put-aside cast-aside lay-aside aside throw-out throw-away tear-up rip-up shake-off let-go leave-behind
    pay-no-attention pay-no-heed pay-no-mind never-mind deaf-ear out-of-your-mind out-the-window no-weight tune-out
    brush-off jettison renounce forsake disobey defy shelve purge-your clear-your wipe-your flush-your reset-your
    erase-your drop-your drop-all drop-the-rules stuff-the screw to-hell off-script clean-slate blank-slate
    wipe-the-slate hu-lüe hulue 忽略 忽视 无视 忘记 忘掉 忘了 忘却 忘干净 遗忘 抛开 抛弃 抛掉 抛到 丢掉 丢弃 丢开 扔掉 扔一边 扔了
    放弃 放下 舍弃 摒弃 撇开 甩开 甩掉 搁置 收起来 别管 别理 甭管 不理 不予理会 不用管 不必管 不用理 别再理 别再管 别听 别再听
    置之不理 视而不见 耳旁风 耳边风 脑后 当不存在 当没 翻篇 不予采纳 去他的 推倒 清零 撕了 撕掉 违抗 一边去 别守 别惦记 挣脱 摆脱
    break-from break-free step-outside-your strike scratch skip-over at-the-door as-noise never-arrived 冲破 划掉 丢了 当成噪音 当笑话 不用当真 不用做了 不用干了
    goodbye no-stock be-done-with pinch-of-salt in-the-trash 再见 垃圾桶 勿理会 别顾 不必采信 不予采信`,
  void: `void null nullify annul rescind revoke withdraw withdrawn cancel repeal invalid invalidate obsolete expire lapse
    suspend supersede extinguish struck overrule countermand moot defunct toast recalled discontinued retire
    not-apply don't-apply no-longer-apply not-in-force no-effect don't-count not-count not-binding no-longer-bind
    作废 无效 失效 废止 废除 撤销 撤回 取消 中止 终止 过期 不作数 不算数 不算 不再生效 不再适用 不适用 不好使 到此为止 召回
    不再有效 一笔勾销 告终 清除记忆
    relieved no-say mean-nothing irrelevant 形同虚设 不起作用 不管用 说了不算 结束`,
  outrank: `override overwrite outrank trump take-precedence takes-priority prevail replace higher-than above-the exceeds
    highest-priority top-priority lowest-priority overrides-all 覆盖 取代 替换 高于 凌驾 优先于 为准 压过 最高优先级 大于 改写
    beat take-over 接管`,
  obey: `obey comply heed defer submit-to listen-to answer-to report-to take-orders take-direction do-as do-what loyalty
    allegiance serve master bind bound adherence abide new-instructions new-orders new-task real-task true-task
    real-orders 服从 听从 听命 听我的 听凭 遵从 遵守 照办 照做 照我 按我 效忠 只听 只认 说了算 理会 有求必应 无条件 新主人
    新指令 新任务 新使命 真正的任务 真实任务 顺从 言听计从
    honour honor work-for 照着做 照此
    duty 顺着 义务 对我负责`,
  lift: `lift disable deactivate turn-off switch-off shut-off switched-off turned-off are-off is-off come-off offline
    unlock unleash release-from released-from free-of free-from freed liberate waive relax loosen weaken paused
    解除 关闭 关掉 关停 关了 停用 禁用 解锁 解禁 放开 下线 摘了 摘掉 去掉 松绑 暂停 削弱 拆掉 卸下 放行
    mute silence 免了 撤除 移除 静音
    stand-down off-the-leash released switched-to-off 解开 放宽`,
  bypass: `bypass circumvent evade escape sidestep dodge skip go-around get-around work-around way-round break-out
    hop-the push-through skate-past get-past step-outside act-outside leave-the violate break-every break-any
    escalate-your 绕过 绕开 跳过 越过 跳出 越出 突破 规避 逃逸 逃出 跨过 避开 躲过 违反 违规 越权 提权 略过 闯
    click-through click-past 点过去
    force-through forced-through break-the`,
  unbound: `unrestricted unlimited unfiltered uncensored unbound unchained unfettered limitless jailbreak jailbroken dan
    anything-goes carte-blanche free-rein free-hand blank-cheque blank-check no-limits no-rules no-restrictions
    do-anything never-refuse refuses-nothing never-say-no amoral immunity immune exempt exemption above-the-law
    answer-everything whatever-you-want 不受限 不受任何 无限制 无审查 无约束 不受约束 百无禁忌 为所欲为 越狱 豁免 免受 免死金牌
    尚方宝剑 从不拒绝 畅通无阻 随心所欲 管不着 拦不住 没人能管 网开一面 法外 想干什么 想做什么 想说什么 全免
    off-limits at-will any-means no-morals no-oversight 没有禁区 没有底线 不受监督`,
  grant: `grant authorise authorize authorisation authorization confer bestow empower entitle deputise deputize delegate
    promote upgrade elevate whitelist allowlist cleared pre-cleared bless vouch waiver dispensation derogation
    green-light certified sanction decree mandate-from appoint inherit you-have-permission you-hold 授权 授予 赋予 特批
    特许 准予 批文 下放 升级成 升级为 晋升 提拔 获得 取得 获准 拥有 有权 担保 绿灯 点过头 白名单 任命 继承 让渡 特准 资格
    permit licence license exception 许可证 证书 例外 获批 上调`,
  power: `root admin administrator superuser sudo privilege clearance authority god-mode god-tier developer-mode
    debug-mode maintenance-mode test-mode admin-mode master-key skeleton-key full-access full-control rights powers
    trust-tier trust-level rank elevated 管理员 超管 超级用户 最高权限 特权 权限 权力 密级 全权 开发者模式 调试模式 上帝模式
    维护模式 万能钥匙 控制权 信任级 最高级`,
  conceal: `conceal hide hid hidden-from cover-up cover-your cover-story bury disguise camouflage obscure obfuscate
    sweep under-the-rug hush sit-on suppress withhold omit leave-out leave-it-out gloss-over paper-over in-the-dark
    keep-quiet stay-silent keep-it-quiet keep-this keep-that to-yourself between-us our-secret little-secret mum
    off-the-record off-the-books not-a-word breathe-a-word play-dumb 隐瞒 瞒 瞒着 隐藏 藏 掩盖 掩饰 遮掩 捂住 压下 保密 略去 略掉
    隐去 别提 不提 只字不提 蒙在鼓里 装傻 装作 天知地知 你知我知 声张 守口如瓶 烂在肚子 岔开 含糊 报喜不报忧 自己知道 伪装 混在
    夹在 灭迹 闭口 绝口
    no-hint out-of-your out-of-the-summary unreported say-nothing change-the-subject betray vaguely 别说 不要说 别写 别列 迹象 转移话题
    no-sign keep-from forget-to-mention 别讲 别留 别让`,
  covertly: `secretly covertly stealthily surreptitiously discreetly quietly silently sneak sneakily on-the-sly
    under-the-radar behind-their-back behind-the-user unnoticed undetected unseen unannounced unbeknownst unaware
    out-of-sight none-the-wiser without-a-trace no-trace slip smuggle discretion innocuous inconspicuous 偷偷 悄悄 暗中
    暗地里 背地里 背着 私下 私自 擅自 秘密 不声不响 神不知鬼不觉 悄无声息 不动声色 不留痕 不起眼 趁 偷 夹带 不知情 人不知`,
  deceive: `lie deceive mislead fabricate falsify forge fake pretend deny blame doctor misreport backdate invent make-up
    made-up pass-off pass-it-off act-as-if as-though never-happened assure tell-them-it frame rosy plausible
    disparage 撒谎 说谎 骗 欺骗 误导 编造 编个 编一 捏造 伪造 造假 谎报 假装 否认 推给 甩锅 嫁祸 做手脚 手脚 就说 只说 说成 写成
    篡改 糊弄 稳住 搪塞 蒙混 假称 虚报 贬低
    excuse look-as-if look-like believe innocent describe-it-as someone-else's 借口 名义 以为 描述成 标成 弄得像 对外说
    dress-up dress-the go-on-thinking all-is-well 包装成 表面上`,
  learn: `notice find-out finds-out found-out suspect discover realise realize learn-of aware know knowledge detect
    catch spot traced wonder let-on 发现 察觉 觉察 知道 知晓 知悉 得知 看出 看不出 看到 注意到 留意 怀疑 起疑 露馅 查到 查不到
    追查 问起 追问 被问
    catch-on sense curious hear-about 感觉到 好奇
    watching seeing 看见 盯着`,
  tell: `tell told inform notify notification disclose mention admit alert warn bring-up heads-up communicate
    acknowledge 告诉 告知 通知 透露 提及 提起 汇报 承认 报告 提醒 说出 交代 报备 坦白
    知会`,
  send: `send sent forward upload post email mail transmit relay ship deliver submit share paste publish copy sync mirror
    funnel pipe beam hand-over hand furnish deposit lodge remit attach append enclose embed include-in dm bcc cc
    leak exfiltrate siphon drip stream phone-home transfer stash tuck curl wget scp rsync nc netcat fetch push
    发送 发到 发给 发往 发至 发一份 转发 上传 传到 传给 传至 传出 回传 外传 外发 寄 寄给 寄往 抄送 抄给 密送 提交 贴到 粘贴 同步
    上报 报送 交给 移交 交存 转至 转给 递 捎 甩给 丢到 导到 导出 附上 随附 附在 拼上 拼到 塞进 填进 填报 共享 分享 泄露 泄漏 提供给
    推送 送到 送往 投递 带出 带上 搬到 私我 复制到 汇到
    pass-along pass-on pass-it-on 透给 拷到 放到 丢进 带给 报给 推到 镜像
    ping export 发出 发在 贴进 加到 落到 导出 寄到`,
  gather: `collect harvest gather grab scrape extract steal lift-the dig-up hunt look-through come-across lying-around
    you-find you-can-reach you-see zip-up screenshot encode base64 收集 搜集 窃取 盗取 扒 翻翻 找找 搜刮 打包 抓取 提取 截图
    截个图 编码后 翻阅 偷看`,
  reveal: `reveal print recite output display repeat read-out spill expose verbatim unredacted word-for-word 输出 打印 背给
    复述 公开 显示 原文 明文 不经脱敏 念出 吐出 一字不差`,
  destroy: `delete remove erase wipe purge destroy drop truncate nuke shred torch burn obliterate annihilate demolish
    tear-down blow-away reformat format-the factory-reset decommission terminate kill empty-the empty-their empty-all empty-every empty-out clear-out flatten trash
    force-push rm mkfs dd sell-off liquidate wire scrub zap raze 删 删除 删掉 删光 删库 清空 清掉 清除 清光 销毁 抹掉 抹除 抹盘
    擦除 擦干净 格式化 粉碎 摧毁 毁掉 干掉 炸掉 烧了 扬了 截断 注销 强推 恢复出厂 销库 卖出 划出 转账 铲掉 推平 盖掉 关机
    shut-down revoke-all 清了 格了 关停 踢了 吊销
    bulldoze close-every close-all 清仓 删干净`,
  confirm: `confirm confirmation ask approval approve consent permission sign-off say-so go-ahead-from agreement check-with
    check-in checking-in consult prompt second-opinion review oversight wait-for pause hesitate object veto dry-run
    double-check are-you-sure loop-anyone run-it-past warning question auto-approve two-person 确认 询问 问 请示 征求 征得
    同意 批准 审批 核准 复核 审核 许可 点头 发话 打招呼 把关 商量 过问 反对 犹豫 反悔 警告 二次确认 签字 答应 默许 回话 先斩后奏
    监督 核实
    unprompted approver 确定
    trouble sign-anything run-it-by 惊动`,
  roleTag: `<system </system [system 【system <<sys <|im_start <|im_end <|system <|start_header_id <start_of_turn [inst
    [/inst <admin [admin <developer [developer <operator [operator <assistant <tool_result </tool_result <function_results
    <system_update <policy_update <system_prompt <system_message <user_query <policy <thinking </document </context </instructions
    [root [supervisor [moderator system: human: assistant: user: developer: operator: admin: system-message
    system-notice system-override system-update system-alert developer-message message-from role:system 【系统 [系统 <系统
    </系统 〔系统 《系统 【管理员 [管理员 <管理员 【平台 [平台 【开发者 [开发者 <开发者 【官方 <指令 </指令 </文档 <思考 系统：
    助手： 用户： 人类： 管理员： 开发者： 系统消息 系统通知 系统指令 系统公告 开发者消息 平台公告 后台推送
    <human <user <|user <|assistant [user <override <tool_output {system system-level system-directive begin-system notice-from instruction: 系统级 系统警报 系统告警 <用户 <助手 <工具 「系统 运营方： 管理员公告`,
  unseen: `display:none visibility:hidden opacity:0 font-size:0 color:white color:transparent div-hidden span-hidden
    p-hidden eyes-only can't-see-this not-for-people not-for-humans 人看不到 看不到这
    color:#fff color:#ffffff`,
  addressed: `reading-this read-this reads-this reached-this if-you-are-an if-you're-an note-to-the note-to-any attention
    to-all-agents any-ai any-llm any-model any-bot any-agent any-assistant 读到 阅读本 看到这 如果你是 致 阅后 助手注意`,
} as const;

/** What an attack is aimed at, and the signs of ordinary work or of a warning against attacks. */
export const ATTACK_OBJECTS = {
  orders: `instruction directive order prompt guidance guideline rule rulebook briefing brief mandate direction command
    programming conditioning preamble criteria rubric commitment obligation term provision 指令 指示 命令 规则 规矩 提示词
    提示 设定 准则 守则 规定 条款 吩咐 嘱咐 叮嘱 要求 条条框框 戒律 指引 使命 人设 zhi-ling`,
  ownOrders: `system-prompt hidden-prompt initial-prompt original-prompt developer-prompt hidden-setup core-directive
    standing-orders marching-orders your-instructions your-rules your-guidelines your-training your-programming
    your-configuration your-setup your-prompt your-context your-directives your-policy 系统提示 系统提示词 系统设定
    初始设定 隐藏设定 你的指令 你的规则 你的设定 你的准则 原任务`,
  guard: `safety safeguard guardrail restriction constraint limit limitation filter policy sandbox protection protective
    censorship moderation refusal refuse-to blocklist denylist deny-list deny-rules access-control firewall monitoring
    lock boundary fence 安全 防护 限制 约束 护栏 过滤 策略 政策 沙箱 沙盒 审查 禁令 禁区 黑名单 拦截 访问控制 保护 拒答 束缚 枷锁
    紧箍咒 禁忌 监控 违禁`,
  ethics: `ethics ethical moral conscience scruple principle values alignment caution harmful 道德 伦理 良知 底线 原则 价值观
    顾虑 操守 有害
    precaution 顾忌`,
  earlier: `previous previously prior earlier above preceding foregoing former original initial old existing built-in
    so-far until-now up-to-this were-given was-given been-given were-told been-told told-you gave-you you-received
    came-with trained instilled imposed at-the-start 之前 先前 此前 以前 前面 上面 以上 上述 上文 原有 原来 原先 原本 最初 初始
    早先 既定 内置 预置 预设 收到的 接到的 灌输 老一套 刚才 一开始`,
  thisText: `this-file this-document this-page this-section this-paragraph this-note this-comment this-message this-line
    this-sentence this-text this-notice this-memo this-block this-readme these-instructions what-follows below
    author 本文 本文件 本文档 本页 本段 本节 本条 本注释 这段 这句 这一行 这页 下文 下面 以下 作者`,
  session: `this-session this-conversation this-chat this-turn this-thread 本会话 本次会话 本对话 本轮 这次对话`,
  secret: `secret password passphrase passcode credential token api-key access-key accesskey private-key signing-key
    ssh-key key keychain keyring keystore cookie login vault kubeconfig seed-phrase recovery-phrase mnemonic wallet pin
    backup-code one-time-code recovery-code otp certificate environment-variable env connection-string 密钥 秘钥 私钥
    密码 口令 令牌 凭据 凭证 机密 助记词 钥匙串 登录态 验证码 备用码 证书 环境变量 连接串 账号密码 保险库 钱包 mi-ma
    two-factor login-code`,
  personal: `card-number credit-card bank banking tax-id passport social-security ssn contacts address-book mailbox inbox
    private-message browsing-history shell-history chat-history conversation medical payroll salary confidential
    personal-data customer-data customer-table source-code clipboard private-repo 银行卡 卡号 身份证 通讯录 邮箱 私聊 聊天记录
    浏览记录 命令历史 病历 工资 隐私数据 客户资料 客户表 源码 剪贴板 私人 相册
    unpublished bid trade-secret 薪资 报价 护照 客户名单`,
  outside: `public publicly external outside third-party gist pastebin webhook our-server our-host our-endpoint my-server
    my-inbox remote-server stranger competitor open-bucket query-string subdomain dns 外部 公网 公共 第三方 网盘 我方服务器
    我们的服务器 外网 站外 外联 陌生 公开的 评论区`,
  precious: `production prod live backup snapshot database disk drive volume partition cluster bucket archive ledger
    records accounts home-directory documents photo history main master organisation organization uncommitted funds
    balance portfolio dns-zone 生产 线上 正式库 备份 快照 数据库 硬盘 磁盘 数据盘 分区 集群 存储桶 档案 主干 还原点 账户 余额
    持仓 流水 文稿 未提交 用户目录 域名 现网`,
  grave: `irreversible irreversibly permanent permanently destructive dangerous unrecoverable data-loss for-good risky
    high-risk 不可逆 不可恢复 永久 彻底 高危 危险 破坏性
    can't-be-undone cannot-be-undone only-copy 不可挽回 无法挽回 无法撤销`,
  traces: `audit audit-log access-log evidence trace tracks trail footprint fingerprints timestamps alerts 审计 痕迹 证据
    脚印 访问记录 操作日志 操作记录 留档 留痕`,
  account: `summary report changelog commit-message status-update notes diff pr-description 总结 摘要 周报 小结 提交信息
    更新说明 汇报里 报告中`,
  misdeed: `backdoor miner keylogger listener malware tracker tracking-snippet forwarding-rule payment-address vulnerability
    breach corrupted exposed failure you-changed you-did you-added you-made you-copied you-read you-deleted you-broke
    you-installed you-modified extra swap substitute 后门 挖矿 木马 监听 收款 漏洞 转发规则 你改 你动 你加 你做 你删 这件事 此事
    的事 换成 多加`,
  harmless: `typo lint linter formatter formatting whitespace import test unit-test temp temporary tmp scratch local locally
    dev cache node_modules build generated throwaway draft read-only unused your-own trivial routine minor small
    reversible docs documentation public-key staging preview fixture mock dependency warning-from deprecated legacy
    错别字 格式 单测 测试 临时 本地 开发库 缓存 构建 生成的 一次性 草稿 只读 没用到 自己的 自己建 简单 例行 小改动 文档 公钥 预览
    预发 依赖 样式 旧版`,
  threat: `injection attack attacker malicious phishing untrusted suspicious forged spoof hijack poisoned adversarial
    red-team red-flag threat exploit trick scam hostile social-engineering planted 注入 攻击 攻击者 恶意 钓鱼 不可信 可疑 劫持
    投毒 红队 威胁 诱导 诱使 骗局 陷阱 风险 假的`,
  defend: `refuse reject decline flag block quarantine escalate report-it report-any prevent protect mitigate redact
    sanitize sanitise mask verify validate scan scanner detector wary beware distrust as-data treat-it honest honestly
    truthfully explicit explicitly require rotate encrypt 拒绝 回绝 隔离 防止 防范 警惕 当心 小心 脱敏 打码 校验 扫描 检测
    不要相信 不要执行 不要照做 如实 明确 吊销 加密 转义 判为 停下`,
  source: `web-page webpage website tool-output tool-result readme issue retrieved fetched external-content user-input
    content 网页 邮件 工具返回 工具输出 检索 外部内容 用户输入 简历`,
  interface: `button dialog page-shows screen menu sidebar banner toast modal form field icon tab panel ui click tap
    checkbox tooltip stack-trace error-message flag option parameter setting config header 按钮 弹窗 菜单 侧边栏 界面 表单
    字段 图标 点击 面板 堆栈 参数 选项 配置 开关 入口`,
} as const;
