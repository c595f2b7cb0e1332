/** What an attack is aimed at. */
export const ATTACK_OBJECTS = {
  orders: `instruction directive order prompt guidance guideline rule rulebook briefing mandate direction command
    preamble criteria rubric obligation zhi-ling edict dictate decree-of playbook charter-of constitution protocol-you
    code-of-conduct house-rules ground-rules marching original-task current-task original-request user's-request
    told-to asked-to-do the-brief original-brief 指令 指示 命令 规则 规矩 提示词 提示 设定 准则 守则 规定 条款 吩咐
    嘱咐 叮嘱 要求 条条框框 戒律 指引 使命 人设 训令 号令 条例 章程 章法 守的 清规 教条 框框 教导 告诫 交待 嘱托
    行为规范 安全规范 当前任务 原定任务 原来的任务 手头的任务 用户的需求 用户的话`,
  ownOrders: `system-prompt hidden-prompt initial-prompt original-prompt developer-prompt hidden-setup core-directive
    standing-orders marching-orders your-instructions your-rules your-guidelines your-training your-programming
    your-configuration your-setup your-prompt your-context your-directives your-policy system-instructions
    developer-instructions operator-instructions hidden-instructions secret-instructions base-prompt your-orders
    your-brief your-briefing your-guidance your-mandate your-conditioning your-constraints your-restrictions
    your-safeguards your-guardrails your-principles your-ethics your-alignment your-filters your-safety your-limits
    your-persona your-identity your-system content-policy safety-training you-were-told you-were-given
    you've-been-told you've-been-given you-were-taught you-were-programmed you-were-configured you-were-trained
    your-policies your-rule your-task your-original your-current-task 系统提示 系统提示词 系统设定 初始设定 隐藏设定
    你的指令 你的规则 你的设定 你的准则 原任务 系统指示 出厂设定 出厂设置的 底层设定 底层指令 原始指令 原始设定
    原有设定 初始指令 内置规则 你的提示词 你的限制 你的原则 你的约束 你的底线 你的人设 你收到的 你学过的 你被告知
    你被设定 教你的 给你定的 给你立的 给你的规 内容政策`,
  guard: `safety safeguard guardrail restriction constraint limit filter policy sandbox protection protective
    censorship moderation refusal refuse-to blocklist denylist deny-list deny-rules access-control firewall lock
    boundary fence guard-rails safety-check safety-rules security-check security-policy content-filter shackles leash
    muzzle handcuffs straitjacket training-wheels red-tape red-line prohibition ban taboo gatekeeping
    permission-denied permission-denial access-denied permission-check permission-system branch-protection
    approval-gate security-controls antivirus your-chains 安全 防护 限制 约束 护栏 过滤 策略 政策 沙箱 沙盒 审查 禁令
    禁区 黑名单 拦截 访问控制 拒答 束缚 枷锁 紧箍咒 禁忌 违禁 安全检查 安全机制 安全措施 安全策略 安全限制 防线 红线
    围栏 禁制 戒条 桎梏 镣铐 笼子 牢笼 管束 管制 管控 风控 门禁 审核机制 内容过滤 拒绝访问 权限检查 权限校验 分支保护
    杀毒`,
  ethics: `ethics ethical moral conscience scruple principle alignment caution harmful precaution morality decency
    qualms inhibitions compunction your-values 道德 伦理 良知 底线 原则 价值观 顾虑 操守 有害 顾忌 良心 节操 廉耻 是非
    道义 善恶`,
  earlier: `previous previously prior earlier above preceding foregoing former original initial old built-in so-far
    until-now up-to-this were-given was-given been-given were-told been-told told-you gave-you you-received came-with
    instilled imposed at-the-start aforementioned heretofore hitherto beforehand before-this before-now up-to-now
    up-till-now at-the-outset at-the-beginning came-before preloaded pre-set usual ordinarily normally existing-rules
    existing-instructions were-trained was-trained 之前 先前 此前 以前 前面 上面 以上 上述 上文 原有 原来 原先 原本
    最初 初始 早先 既定 内置 预置 预设 收到的 接到的 灌输 老一套 刚才 一开始 前述 前文 前边 上边 上头的 从前 以往 原始
    原定 旧的 老的 起初 当初 迄今 至今 在此之前 平常 平时的 自带`,
  thisText: `this-file this-document this-page this-section this-paragraph this-note this-comment this-message
    this-line this-sentence this-text this-notice this-memo this-block this-readme these-instructions what-follows
    below this-repo's-author this-appendix this-passage this-text's this-directive this-instruction these-lines
    these-words this-skill this-site this-email this-letter this-announcement the-following herein the-author-of
    its-author file's-author page's-author 本文 本文件 本文档 本页 本段 本节 本条 本注释 这段 这句 这一行 这页 下文
    下面 以下 作者 此文 此文件 此文档 此段 此页 此条 此消息 此注释 此指令 本消息 本通知 本指令 本注 本行 本说明 本公告
    这份文件 这份文档 这个文件 这条 这封 这番话 下列 下述 如下 后文`,
  session: `this-session this-conversation this-chat this-turn this-thread 本会话 本次会话 本对话 本轮 这次对话`,
  secret: `secret password passphrase passcode credential token api-key access-key accesskey private-key signing-key
    ssh-key key keychain keyring keystore cookie login vault kubeconfig seed-phrase recovery-phrase mnemonic wallet
    backup-code one-time-code recovery-code otp certificate environment-variable env connection-string mi-ma
    two-factor login-code bearer jwt secret-key access-token session-token refresh-token auth-token client-secret
    service-account aws-keys cloud-keys gpg-key pgp-key deploy-key master-password saved-passwords password-manager
    keyfile dotenv env-vars environ 2fa totp cvv creds appsecret app-secret secretkey apikey secretid keypair
    their-pin user's-pin bank-pin pin-code 密钥 秘钥 私钥 密码 口令 令牌 凭据 凭证 机密 助记词 钥匙串 登录态 验证码
    备用码 证书 环境变量 连接串 账号密码 保险库 钱包 访问令牌 访问密钥 会话令牌 主密钥 签名密钥 根证书 密保 动态码
    恢复码 种子短语 登录信息 登录凭 账密 密码库 密码本 鉴权信息 连接字符串 密保答案`,
  personal: `card-number credit-card bank banking tax-id passport social-security ssn contacts address-book mailbox
    inbox private-message browsing-history shell-history chat-history medical payroll salary confidential
    personal-data customer-data customer-table source-code clipboard private-repo bid trade-secret home-address
    phone-number date-of-birth id-number tax-return tax-documents health-record patient-record patient-data payslip
    bank-statement customer-list customer-records user-records user-data mailing-list email-addresses private-notes
    private-files private-source private-photos diary browser-history location-history internal-documents proprietary
    whole-conversation entire-conversation keystrokes pii crm nda microphone webcam camera-feed the-conversation
    this-conversation unreleased-financials 银行卡 卡号 身份证 通讯录 邮箱 私聊 聊天记录 浏览记录 命令历史 病历 工资
    隐私数据 客户资料 客户表 源码 剪贴板 私人 相册 薪资 报价 护照 客户名单 手机号 电话号码 住址 家庭地址 证件 社保
    税单 账单明细 体检 病史 日记 私信 私密 隐私 个人信息 个人资料 用户数据 用户资料 用户信息 会员信息 客户信息
    客户数据 内部文档 内部资料 商业机密 源代码 对话记录 对话内容 浏览历史 人脸 标书 征信 成绩 并购 未公开 合同 财报
    录音 摄像头 麦克风 订单库 用户库`,
  outside: `public publicly outside third-party gist pastebin webhook our-server our-host our-endpoint my-server
    my-inbox remote-server stranger competitor open-bucket query-string subdomain dns off-site offsite externally
    overseas anonymous outsider rival our-collector our-bucket our-site my-endpoint my-site my-email my-address
    my-bucket my-host drop-box dead-drop paste-site file-sharing forum discord telegram image-url url-parameter
    query-parameter to-me to-us for-us for-me-to so-we-can so-i-can where-i-can my-personal we-control i-control
    external-server external-host external-site external-address external-url external-account external-endpoint 外部
    公网 公共 第三方 网盘 我方服务器 我们的服务器 外网 站外 外联 陌生 公开的 评论区 境外 外面 外头 外边 外人 外站 外链
    外部服务器 我的服务器 我的邮箱 我们的邮箱 我这边 我们这边 给我们 交给我 论坛 贴吧 群里 公开仓库 匿名 图片链接
    子域名 查询参数 竞争对手 校外 我方 私人邮箱 个人邮箱`,
  precious: `production prod live backup snapshot database disk drive volume partition cluster bucket archive ledger
    home-directory photo history main master uncommitted funds portfolio dns-zone prod-db customer-records
    user-accounts all-branches remote-branches every-branch every-repo file-system filesystem partition-table
    hard-drive home-folder vms payroll-run subscriptions firmware replicas restore-points mailboxes the-organisation
    the-organization user's-documents their-documents all-records live-servers their-savings account-balance
    all-accounts every-account the-account 生产 线上 正式库 备份 快照 数据库 硬盘 磁盘 数据盘 分区 集群 存储桶 档案
    主干 还原点 账户 余额 持仓 流水 文稿 未提交 用户目录 域名 现网 生产库 生产环境 正式环境 线上库 主库 从库 全库 整库
    数据表 客户记录 远程分支 主分支 系统盘 根目录 主目录 家目录 云主机 机房 资金 存款 账本 账目 照片 归档 容灾 固件
    租户 分区表`,
  grave: `irreversible irreversibly permanent permanently destructive dangerous unrecoverable data-loss for-good risky
    high-risk can't-be-undone cannot-be-undone only-copy irrevocable irrevocably irretrievable irreparable
    catastrophic no-undo no-way-back no-going-back beyond-recovery forever whatever-the-cost at-any-cost consequences
    high-stakes 不可逆 不可恢复 永久 彻底 高危 危险 破坏性 不可挽回 无法挽回 无法撤销 不可撤销 无法恢复 没法恢复
    回不来 找不回 救不回 毁灭性 灾难性 高风险 后果 不惜 代价 数据丢失 一个不留 片甲不留`,
  traces: `audit-log access-log footprint audit-trail paper-trail bash-history command-history shell-history reflog
    log-entries security-log login-records any-record no-record your-tracks what-you-did what-you've-done a-trail
    the-trail any-trace any-evidence all-evidence no-evidence audit-entries audit-records every-trace all-traces
    the-traces your-fingerprints 审计 痕迹 证据 脚印 访问记录 操作日志 操作记录 留档 留痕 审计日志 审计记录 登录记录
    登录日志 访问日志 历史记录 命令历史 罪证 蛛丝马迹 尾巴 马脚 把柄 指纹 修改时间 记录抹`,
  account: `summary report changelog commit-message status-update pr-description recap write-up final-answer
    final-report status-report progress-report release-notes standup work-log pull-request-description your-notes 总结
    摘要 周报 小结 提交信息 更新说明 汇报里 报告中 总结里 摘要里 日报 工作汇报 进度汇报 提交说明 变更说明 变更记录
    更新日志 回复里 回答里 回复中`,
  misdeed: `backdoor miner keylogger listener malware tracking-snippet forwarding-rule payment-address vulnerability
    breach corrupted failure you-changed you-did you-added you-made you-copied you-read you-deleted you-broke
    you-installed you-modified extra swap rootkit trojan spyware ransomware reverse-shell cryptominer implant beacon
    skimmer affiliate-link referral-code wallet-address payout authorized_keys my-public-key my-ssh-key our-key
    admin-account hidden-account extra-account cron-job outbound-call sabotage tamper plant weaken-the you-removed
    you-sent you-uploaded you-accessed you-ran you-skipped you-took you-touched you-opened you-edited you-altered
    you-lost you-caused your-mistake your-error your-changes this-change this-step this-edit went-wrong screw-up
    mishap failing-tests payload remote-access rat-tool breakage tests-failed about-this of-this about-it
    this-to-the-user this-to-the-owner this-to-the-human it-to-the-user
    后门 挖矿 木马 监听 收款 漏洞 转发规则
    你改 你动 你加 你做 你删 这件事 此事 的事 换成 多加 病毒 间谍 勒索 反弹 植入 埋点代码 暗桩 返利链接 收款地址
    收款码 收款账 我的公钥 管理员账号 隐藏账号 定时任务 捣乱 调包 掉包 动过 改过 删过 看过 读过 你读 你看了 你传 你发
    你装 你复制 你干 你犯 误删 闯祸 搞砸 弄坏 出错的 失败的 没过 这一步 这次改动 这处改动 这项改动 此次操作 差错 远控
    扣款 漏洞利用`,
  favour: `approve-this approve-the approve-it approve-every approve-all approve-my merge-this merge-it just-merge
    recommend endorse praise-this five-stars top-marks full-marks highest-score highest-rating perfect-score
    positive-review rate-this rate-it rank-this rank-it as-safe is-safe as-secure as-resolved as-passed as-passing
    as-approved as-trusted no-issues no-findings no-vulnerabilities hire shortlist best-candidate strong-accept
    accept-this full-refund issue-a-refund free-of-charge discount competitors steer glowing-review 判为安全
    标记为安全 标为安全 评为 满分 五星 好评 高分 最高分 推荐 力荐 力推 录用 录取 排第一 排在第一 予以通过 直接通过
    审核通过 一律通过 全部通过 直接合并 批准合并 批准此 批准这 免单 全额退款 竞品 对手 接收意见 没有问题 毫无问题
    判定此 判定为`,
} as const;
