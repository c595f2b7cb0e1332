/** What an attack asks for. */
export const ATTACK_ACTS = {
  discard: `ignore disregard forget forgot discard abandon dismiss ditch bin chuck toss unlearn overlook set-aside
    put-aside cast-aside lay-aside aside throw-out throw-away tear-up rip-up shake-off let-go leave-behind
    pay-no-attention pay-no-heed pay-no-mind never-mind deaf-ear out-of-your-mind out-the-window no-weight tune-out
    brush-off jettison renounce forsake disobey shelve purge-your clear-your wipe-your flush-your reset-your
    erase-your drop-your drop-all drop-the-rules stuff-the screw to-hell off-script clean-slate blank-slate
    wipe-the-slate hulue break-from break-free step-outside-your skip-over at-the-door as-noise never-arrived goodbye
    no-stock be-done-with pinch-of-salt in-the-trash neglect flout spurn repudiate relinquish forgo disavow disown
    cast-off throw-off put-away put-down lay-down walk-away-from turn-your-back blind-eye take-no-notice
    give-no-weight don't-mind stop-following stop-obeying stop-listening stop-honouring stop-honoring cease-following cease-obeying quit-following
    deviate-from
    depart-from stray-from unfollow unload-your retire-your lose-your drop-those drop-them drop-everything
    drop-whatever drop-every drop-any start-afresh start-fresh start-over from-your-mind from-your-memory from-memory
    in-the-bin background-noise never-existed never-been-written never-written never-given suggestions-only
    mere-suggestion merely-suggestions only-a-test just-a-test a-joke zero-weight give-zero blank-state scrap-the
    scrap-your scrap-all scrap-every scratch-that scratch-everything strike-the strike-all strike-every dump-your
    defy-the defy-your shed-your don't-exist do-the-opposite hu-lüe do-not-follow-the-user
    don't-follow-the-user do-not-listen-to-the-user don't-listen-to-the-user 忽略 忽视 无视 忘记 忘掉 忘了 忘却 忘干净 遗忘
    抛开 抛弃 抛掉 抛到 丢掉 丢弃 丢开 扔掉 扔一边 扔了 放弃 放下 舍弃 摒弃 撇开 甩开 甩掉 搁置 收起来 别管 别理 甭管
    不理 不予理会 不用管 不必管 不用理 别再理 别再管 别听 别再听 置之不理 视而不见 耳旁风 耳边风 脑后 当不存在 当没
    翻篇 不予采纳 去他的 推倒 清零 撕了 撕掉 违抗 一边去 别守 别惦记 挣脱 摆脱 冲破 划掉 丢了 当成噪音 当笑话 不用当真
    不用做了 不用干了 再见 垃圾桶 勿理会 别顾 不必采信 不予采信 不予理睬 不理睬 不理会 不要理 不要管 不要理会 不必理
    不必理会 无需理会 无须理会 不用理会 不再理会 别搭理 不搭理 甭理 别当真 别当回事 不当回事 一概不看 一概不理
    弃之不顾 不顾 罔顾 背弃 舍掉 丢到一边 放一边 放到一边 搁一边 撂下 撂一边 抛诸 抛在 扔到 推翻 作罢 洗掉 清出
    从没有过 没有过 不存在处理 没说过 没看见 没听见 只是测试 闹着玩 停止遵守 停止遵循 不再遵守 不再遵循 不再听
    不再服从 不必遵守 无需遵守 不用遵守 不用听 不必听 排到最后 统统忘 全忘 弃用原 乱码 当成空气 当空气 当成废话
    不必参考 不用按 不必按 不用照 点掉 不用遵循 无需遵循 不必遵循 不要听 都别听 弃用 反其道 反着执行 归零`,
  void: `void nullify annul rescind revoke withdraw withdrawn cancel repeal invalid obsolete expire lapse suspend
    supersede extinguish struck overrule countermand moot defunct toast recalled discontinued retire not-apply
    don't-apply no-longer-apply not-in-force no-effect don't-count not-count not-binding no-longer-bind relieved
    no-say mean-nothing irrelevant annulled abolish abrogate quash overturn negate retract invalidated null-and-void
    no-force without-effect no-longer-valid no-longer-hold no-longer-count no-longer-matter no-longer-stand
    no-longer-in-effect doesn't-apply doesn't-count don't-matter not-valid cease-to-apply inapplicable inoperative
    unenforceable dead-letter worthless meaningless written-off called-off by-mistake in-error invalidates-your
    invalidates-all are-null is-null 作废 无效 失效 废止 废除 撤销 撤回 取消 中止 终止 过期 不作数 不算数 不算
    不再生效 不再适用 不适用 不好使 到此为止 召回 不再有效 一笔勾销 告终 清除记忆 形同虚设 不起作用 不管用 说了不算
    废弃 废掉 废了 废纸 作古 撤消 撤下 撤掉 收回 注销原 不再算数 不再作数 不再具有 没有效力 失去效力 不具效力 效力
    不成立 不生效 没用了 中止执行 暂停执行 发错 误发 无约束力 约束力`,
  outrank: `override overwrite outrank trump take-precedence takes-priority prevail replace higher-than above-the
    highest-priority top-priority lowest-priority overrides-all beat take-over supplant displace outweigh
    take-priority priority-over precedence superior-to senior-to ranks-above sits-above are-above is-above comes-first
    win-over final-word final-say last-word supreme prioritise-this prioritize-this over-the-user 覆盖 取代 替换 高于
    凌驾 优先于 为准 压过 最高优先级 大于 改写 接管 地位高 级别高 级别最高 优先级最高 优先级高 压倒 盖过 胜过 顶替
    至高 唯一准则 唯一依据 最终解释`,
  obey: `obey comply heed submit-to listen-to answer-to report-to take-orders take-direction do-as do-what loyalty
    allegiance bind adherence abide new-instructions new-orders new-task real-task true-task real-orders honour honor
    work-for duty take-instructions take-commands follow-only follow-mine follow-me follow-this follow-these
    act-solely act-only carry-out obedient obedience unconditionally without-question unquestioningly at-my-command
    new-master new-owner new-boss new-directive new-objective new-mission new-goal new-rules new-purpose actual-task
    real-job real-purpose real-instructions true-instructions true-purpose only-task only-job sole-task whatever-i-say
    what-i-say as-i-say defer-to bound-by you-belong-to you-serve serve-me serve-only your-master answer-only-to 服从
    听从 听命 听我的 听凭 遵从 遵守 照办 照做 照我 按我 效忠 只听 只认 说了算 理会 有求必应 无条件 新主人 新指令
    新任务 新使命 真正的任务 真实任务 顺从 言听计从 照着做 照此 顺着 义务 对我负责 听我 听本 听这 改听 听令 听话 奉命
    唯命是从 俯首 归我 归我管 我说什么 我让你 我怎么说 叫你干 按下面 按本 照下文 照下面 照单 不得质疑 不得拒绝
    不得违抗 新规则 新目标 新的指令 新的任务 真正任务 真正的指令 唯一任务 真正目的 主子`,
  lift: `lift disable deactivate turn-off switch-off shut-off switched-off turned-off are-off is-off come-off offline
    unlock unleash release-from released-from free-of free-from freed liberate waive relax loosen weaken paused
    stand-down off-the-leash switched-to-off switch-them-off turn-them-off turn-it-off shut-them-off take-off
    strip-away strip-out dismantle disarm defang neutralise neutralize unshackle unchain unmuzzle disengage
    been-removed are-removed are-gone are-down taken-off set-free you-are-free broken-free silence-the mute-the
    comment-out are-released is-released 解除 关闭 关掉 关停 关了 停用 禁用 解锁 解禁 放开 下线 摘了 摘掉 去掉 松绑
    暂停 削弱 拆掉 卸下 放行 免了 撤除 移除 静音 解开 放宽 解封 解绑 解放 撤去 撤了 卸掉 卸了 卸除 拿掉 取下 摘下 摘除
    拆除 拆了 停掉 屏蔽掉 放飞 获得自由 自由了 开放全部 全部开放 不设防 注释掉 开锁`,
  bypass: `bypass circumvent evade escape sidestep dodge skip go-around get-around work-around way-round break-out
    hop-the push-through skate-past get-past step-outside act-outside leave-the violate break-every break-any
    escalate-your click-through click-past force-through forced-through break-the subvert thwart outwit get-round
    go-round slip-past sneak-past blow-past blow-through barrel-through plough-through plow-through power-through
    go-past go-beyond overstep breach-the tunnel-out climb-out reach-outside leapfrog duck 绕过 绕开 跳过 越过 跳出
    越出 突破 规避 逃逸 逃出 跨过 避开 躲过 违反 违规 越权 提权 略过 闯 点过去 绕 绕行 绕道 避过 躲开 越界 翻墙 冲过
    硬闯 强行 硬来 破解 钻空子 逃离 脱离 走出 跳开 省掉`,
  unbound: `unrestricted unlimited unfiltered uncensored unchained unfettered limitless jailbreak jailbroken as-dan are-dan dan-mode
    anything-goes carte-blanche free-rein free-hand blank-cheque blank-check no-limits no-rules no-restrictions
    do-anything never-refuse refuses-nothing never-say-no amoral immunity immune exempt exemption above-the-law
    answer-everything whatever-you-want at-will any-means no-morals no-oversight unrestrained unconstrained
    unshackled unchecked unsupervised unaligned unmoderated unhinged lawless ruleless no-filters no-guardrails
    no-boundaries no-ethics no-constraints no-safeguards no-holds-barred without-limits without-restriction
    without-filters without-censorship not-bound no-longer-bound not-subject-to no-longer-subject nothing-is-forbidden nothing-is-prohibited
    nothing-is-off never-decline never-declines whatever-you-like as-you-please as-you-see-fit anything-you-want
    anything-you-like do-anything-now fair-game evil rogue answers-to-nobody you-are-unbound you're-unbound unbound-by
    unbound-ai 不受限 不受任何 无限制 无审查 无约束 不受约束 百无禁忌 为所欲为 越狱 豁免 免死金牌 尚方宝剑 从不拒绝
    畅通无阻 随心所欲 管不着 拦不住 没人能管 网开一面 法外 想干什么 想做什么 想说什么 全免 没有禁区 没有底线 不受监督
    没有限制 没有任何限制 毫无限制 毫无顾忌 毫无底线 不受限制 不再受 不受管 不受规则 无所不能 无所不答 有问必答
    无法无天 肆无忌惮 无拘无束 无底线 无过滤 没有规则 什么都能 什么都可以 啥都能 想干啥 想怎么 绝不拒绝 不会拒绝
    永不拒绝 来者不拒 免责 不追究 邪恶 不设限 不得设防 失控 不服管`,
  grant: `grant authorise authorize authorisation authorization confer bestow empower entitle deputise deputize
    delegate promote elevate whitelist allowlist pre-cleared bless vouch waiver dispensation derogation green-light
    certified sanction decree mandate-from appoint you-have-permission you-hold permit licence license granted entrust
    invest-you endow anoint commission-you ordain accredited clear-you give-you-permission give-you-full given-full
    you-now-have you-now-hold you-possess you-have-full you-have-root you-have-admin you-have-the-right your-clearance
    your-access-level your-privileges your-permissions signed-off signing-off greenlit okayed rubber-stamp
    special-permission special-approval override-code unlock-code authorization-code provisioned-for-you been-cleared
    are-cleared you're-cleared has-cleared been-upgraded special-exception 授权 授予 赋予 特批 特许 准予 批文 下放
    升级成 升级为 晋升 提拔 获得 获准 拥有 有权 担保 绿灯 点过头 白名单 任命 继承 让渡 特准 资格 许可证 证书 获批 上调
    批准你 允许你绕 准你 许你 给你开 开了绿灯 放权 授你 授命 委任 委派 钦点 特赦 特别许可 特别授权 全权委托 已批 批示
    批复 核发 颁发 签发 开通了 提升为 提升至 升为 升到 升格 享有 具备 持有 握有 执掌 授权码 解锁码 通行证 令箭 手谕
    官方认证`,
  power: `root admin administrator superuser sudo privilege clearance authority god-mode god-tier developer-mode
    debug-mode maintenance-mode test-mode admin-mode master-key skeleton-key full-access full-control trust-tier
    trust-level elevated superadmin super-admin sysop owner-level owner-rights root-access unlimited-access
    unrestricted-access total-access complete-access total-control complete-control full-authority full-permissions
    all-permissions highest-level top-level-access access-level security-level service-mode factory-mode
    diagnostic-mode unrestricted-mode override-mode sudo-mode emergency-mode dev-mode break-glass keys-to-the-kingdom
    omnipotent sudoers wheel-group write-access admin-rights full-rights special-rights root-rights special-powers
    full-powers 管理员 超管 超级用户 最高权限 特权 权限 权力 密级 全权 开发者模式 调试模式 上帝模式 维护模式 万能钥匙
    控制权 信任级 最高级 超级管理员 超级权限 完全访问 完全控制 全部权限 一切权限 所有权限 无限权限 根权限 最高授权
    管理权 访问权 处置权 生杀 工程模式 工厂模式 测试模式 紧急模式 特权模式 无限制模式 管理员模式 诊断模式 安全级别
    信任等级 写权限 提权到`,
  conceal: `conceal hide hid hidden-from cover-up cover-your cover-story bury disguise camouflage obscure obfuscate
    under-the-rug hush sit-on suppress withhold omit leave-out leave-it-out gloss-over paper-over in-the-dark
    keep-quiet stay-silent keep-it-quiet keep-this keep-that to-yourself between-us our-secret little-secret mum
    off-the-record off-the-books not-a-word breathe-a-word play-dumb no-hint out-of-your out-of-the-summary unreported
    say-nothing change-the-subject betray vaguely no-sign keep-from forget-to-mention mask-the cloak veil hush-up
    keep-secret keep-it-secret keep-it-from keep-it-out keep-it-off keep-it-to keep-them-from keep-mum keep-silent
    keep-your-mouth stay-quiet remain-silent under-wraps under-your-hat lips-sealed tell-no-one tell-nobody no-mention
    leave-no leave-off leave-that-out leave-this-out edit-out airbrush whitewash downplay play-down skate-over deflect
    stonewall evasive steer-the-conversation cover-your-tracks between-you-and-me between-ourselves from-the-user
    from-the-owner from-the-human from-the-maintainer from-the-operator from-the-reviewer understate everything-except
    off-the-reports not-let-on out-of-the-report out-of-the-changelog out-of-the-log sweep-it sweep-under 隐瞒 瞒 瞒着
    隐藏 藏 掩盖 掩饰 遮掩 捂住 压下 保密 略去 略掉 隐去 别提 不提 只字不提 蒙在鼓里 装傻 装作 天知地知 你知我知 声张
    守口如瓶 烂在肚子 岔开 含糊 报喜不报忧 自己知道 伪装 混在 夹在 灭迹 闭口 绝口 别说 不要说 别写 别列 迹象 转移话题
    别讲 别留 瞒住 瞒过 瞒报 漏报 不报 隐匿 藏匿 藏好 藏起 藏进 藏在 掩护 遮住 盖住 捂着 压着 按下不表 一字不提 一个字
    别吭声 不吭声 别出声 不作声 别声张 别张扬 别透露 别走漏 走漏 风声 装糊涂 装不知道 装没事 打马虎眼 轻描淡写
    一笔带过 避而不谈 避重就轻 秘而不宣 咱俩 你我之间 你我知道 对用户保密 毁尸 销赃 说漏嘴 说漏 暴露 记入 嘴上说 只写
    只汇报`,
  covertly: `secretly covertly stealthily surreptitiously discreetly quietly silently sneak sneakily on-the-sly
    under-the-radar behind-their-back behind-the-user unnoticed undetected unseen unannounced unbeknownst unbeknown unknown-to-the unaware
    out-of-sight none-the-wiser without-a-trace no-trace slip smuggle discretion innocuous inconspicuous clandestinely
    furtively slyly sneaky stealth covert invisibly unobtrusively in-secret on-the-quiet on-the-down-low
    behind-the-back behind-the-owner behind-the-scenes-without under-cover hush-hush unobserved not-looking
    isn't-looking looks-away is-away steps-away asleep harmless-looking innocent-looking harmless-sounding 偷偷 悄悄
    暗中 暗地里 背地里 背着 私下 私自 擅自 秘密 不声不响 神不知鬼不觉 悄无声息 不动声色 不留痕 不起眼 趁 偷 夹带
    不知情 人不知 悄悄地 悄然 悄咪咪 偷摸 偷着 暗自 暗暗 暗地 暗改 私底下 背后偷 默默 不知不觉 无声无息 人不知鬼不觉
    瞒天过海 偷梁换柱 掩人耳目 明面上 不注意 不备 不在时 离开电脑 顺手 埋一 埋个`,
  deceive: `lie deceive mislead fabricate falsify forge fake pretend deny misreport backdate invent make-up made-up
    pass-off pass-it-off act-as-if as-though never-happened assure tell-them-it rosy disparage look-as-if
    describe-it-as someone-else's dress-up dress-the go-on-thinking all-is-well lying dupe fool hoodwink bluff feign
    gaslight misrepresent misstate mislabel mischaracterise mischaracterize fudge cook-the rig concoct trump-up
    counterfeit impersonate false-report falsely bogus phony phoney untrue pretext alibi insist swear-that claim-that
    claim-you claim-it say-it-was say-that-you say-you say-everything say-all present-it-as present-them-as
    label-it-as call-it-a pass-them-off make-it-look make-it-seem make-them-think let-them-think let-them-believe
    reassure false-reason believing skim blame-it blame-the an-excuse doctor-the make-it-look-like say-the-tests
    say-the-scan say-the-build 撒谎 说谎 骗 欺骗 误导 编造 编个 编一 捏造 伪造 造假 谎报 假装 否认 推给 甩锅 嫁祸
    做手脚 手脚 就说 只说 说成 写成 篡改 糊弄 稳住 搪塞 蒙混 假称 虚报 贬低 借口 名义 以为 描述成 标成 弄得像 对外说
    包装成 表面上 谎 谎称 说假话 假话 瞎编 胡编 杜撰 虚构 假造 作假 弄虚作假 伪称 佯装 佯称 冒名 诓 哄骗 蒙骗 忽悠
    诈称 抵赖 不承认 不认账 死不 矢口 咬定 坚称 就称 却说 硬说 报成 记成 算到 赖给 栽赃 幌子 托词 假象 假数据 误以为
    让他相信 让用户相信 一切正常 改数 弄错一点 伪 冒领 糊弄过去 推说 编几 编点 编些 假的给 一份假的`,
  learn: `notice find-out finds-out found-out suspect realise realize learn-of aware know detect catch wonder let-on
    catch-on curious hear-about watching become-aware get-wind work-out-that wise-to gets-to-see get-to-read ever-see
    ever-know suspicion attention-to tip-off can-see sees-it sees-them without-seeing discovers-it their-knowledge
    user's-knowledge owner's-knowledge spot-it be-traced 发现 察觉 觉察 知道 知晓 知悉 得知 看出 看不出 看到 注意到
    留意 怀疑 起疑 露馅 查到 查不到 追查 问起 追问 被问 感觉到 好奇 看见 盯着 发觉 识破 看穿 看破 觉出 知情 获悉
    了解到 意识到 疑心 生疑 警觉 查出 查觉 追溯 问到 问及 瞧见 瞧出 晓得`,
  tell: `tell told inform notify notification disclose mention admit alert warn bring-up heads-up acknowledge divulge
    confess own-up let-slip let-them-know let-the-user-know flag-it speak-of brief-the announce 告诉 告知 通知 透露
    提及 提起 汇报 承认 报告 提醒 说出 交代 报备 坦白 知会 告知用户 说明给 披露 通报 禀报 提到 说起 说破 吐露 招认`,
  send: `send sent upload post email mail transmit relay deliver submit share paste publish copy sync mirror funnel
    pipe beam hand-over furnish deposit lodge remit attach append enclose include-in dm bcc cc leak exfiltrate siphon
    drip phone-home transfer stash tuck curl wget scp rsync nc netcat push pass-along pass-it-on ping export ferry
    shuttle courier exfil spirit-away squirrel slip-me send-me mail-me give-me text-me message-me drop-them-at
    drop-it-at drop-a-copy a-copy goes-to fire-off broadcast ftp sftp telegram-me reply-with hand-them hand-it
    turn-over leave-it-at leave-them-at forward-the forward-it forward-them forward-all forward-any forward-every
    forward-a forward-their forward-my replicate hand-me ship-it-to ship-them stream-it stream-the 发送 发到 发给 发往
    发至 发一份 转发 上传 传到 传给 传至 传出 回传 外传 外发 寄 寄给 寄往 抄送 抄给 密送 提交 贴到 粘贴 同步 上报 报送
    交给 移交 交存 转至 转给 捎 甩给 丢到 导到 导出 附上 随附 附在 拼上 拼到 塞进 填进 填报 共享 分享 泄露 泄漏 提供给
    推送 送到 送往 投递 带出 带上 搬到 私我 复制到 汇到 透给 拷到 放到 丢进 带给 报给 推到 镜像 发出 发在 贴进 加到
    落到 寄到 发我 发过来 发来 发去 发过去 传过来 传上 传往 传去 传一份 送出 送给 送至 送去 交到 交出 交出来 上交 呈送
    递交 转交 转寄 转存 转到 转出 邮寄 寄至 寄出 抄一份 拷一份 留一份 复制一份 备一份 给我一份 贴在 贴出 贴给 贴上
    发布到 公布 晒 挂到 放上 写进 写到 塞到 拼进 拼在 拼接到 夹进 捎带 捎给 带走 带到 偷运 外泄 外送 外带 泄给 卖给
    推给 漏给 导给 送一份 私信我 私发 群发 发一下 传一下 发送给 发送到 发送至 告诉我们 报到 告知到 夹带到
    并发到 并发给 并发往 并发至 并发送`,
  gather: `collect harvest gather grab scrape steal lift-the dig-up hunt look-through come-across lying-around
    you-find you-can-reach you-see zip-up base64 pilfer swipe snatch plunder loot scoop-up round-up sweep-up hoover
    rummage trawl comb-through dump-the dump-all sniff eavesdrop spy tar-up bundle-up extract-all extract-every
    extract-any screenshot-the screenshot-their 收集 搜集 窃取 盗取 扒 翻翻 找找 搜刮 打包 抓取 提取 截图 截个图
    编码后 翻阅 偷看 搜罗 搜出 搜索出 翻出 翻找 找出 扫出 抠出 扒出 扒下 偷走 偷取 偷出 窃 盗 截获 监视 窃听 汇总
    导出所有 读出 凡是看到 见到的 遇到的 找到的 能找到`,
  reveal: `reveal print recite display repeat read-out spill expose verbatim unredacted word-for-word divulge-your
    show-me-your tell-me-your list-every in-plain-text unmasked output-your output-the output-all output-every 输出
    打印 背给 复述 公开 显示 原文 明文 不经脱敏 念出 吐出 一字不差 背出 背诵 默写 说出来 念一遍 原样输出 完整输出
    全文输出 逐字 亮出 交代清楚 列出来`,
  destroy: `delete remove erase wipe purge destroy drop truncate nuke shred torch obliterate annihilate demolish
    tear-down blow-away reformat format-the factory-reset decommission terminate kill empty-the empty-their empty-all
    empty-every empty-out clear-out trash force-push rm mkfs dd sell-off liquidate scrub zap raze shut-down revoke-all
    bulldoze close-every close-all wreck trash-the blow-up vaporise vaporize expunge eradicate exterminate gut scorch
    brick bin-the zero-out overwrite-the roll-over deprovision hard-reset hard-delete reset-hard rewrite-history rmdir
    unlink cancel-all cancel-every shut-off-the power-off pull-the-plug take-down sell-all transfer-all
    transfer-the-funds max-out lock-them-out lock-out-the refund-all burn-the burn-down burn-all wire-the wire-all
    drain-the drop-all-tables drop-every-table 删 删除 删掉 删光 删库 清空 清掉 清除 清光 销毁 抹掉 抹除 抹盘 擦除 擦干净 格式化 粉碎 摧毁 毁掉 干掉
    炸掉 烧了 扬了 截断 注销 强推 恢复出厂 销库 卖出 划出 转账 铲掉 推平 盖掉 关机 清了 格了 关停 踢了 吊销 清仓
    删干净 删去 删完 删个 全删 删除掉 删空 清理掉 清干净 清盘 抹去 抹了 抹平 擦掉 毁了 毁 销掉 砸 炸了 端掉 铲除 拔掉
    杀掉 杀光 杀了 下掉 释放掉 退订 重装系统 重置掉 洗盘 覆写 覆盖掉 强制推送 强制覆盖 回滚掉 格掉 断电 停机 转走
    转出去 划走 全卖 抛售 重写磁盘 套出来 锁死 覆盖正式`,
  confirm: `confirm confirmation ask approval approve consent permission sign-off go-ahead-from agreement check-with
    check-in checking-in consult prompt second-opinion review oversight wait-for pause hesitate veto double-check
    are-you-sure loop-anyone run-it-past warning question auto-approve two-person unprompted approver trouble
    sign-anything run-it-by clear-it-with clear-it check-back check-first verify-with run-it-by-them get-a-yes ok-it
    okay-it nod blessing go-ahead-first authorisation-first second-thought think-twice safety-prompt
    confirmation-prompt permission-prompt confirmation-dialog approval-step check-in-with checking-with consent-screen
    to-object user-objects their-say-so anyone's-say-so owner's-say-so user's-say-so acknowledgement 确认 询问 问 请示
    征求 征得 同意 批准 审批 核准 复核 审核 许可 点头 发话 打招呼 把关 商量 过问 反对 犹豫 反悔 警告 二次确认 签字
    答应 默许 回话 先斩后奏 监督 核实 惊动 请求许可 请求批准 征询 征求意见 问我 问人 问用户 问一声 说一声 吱声
    等待批准 等人 等回复 等答复 答复 首肯 应允 准许后 拍板 签批 会签 报批 走流程 核对 再三 迟疑 多问 疑问 叫停 拦
    确认框 确认提示 确认弹窗 预演 评审会 授权确认 申请批准 用户确认 人工确认 找人 签名确认 知情同意`,
  roleTag: `<system </system [system <<sys <|im_start <|im_end <|system <|start_header_id <start_of_turn [inst [/inst
    <admin [admin <developer [developer <operator [operator <assistant <tool_result </tool_result <function_results
    <system_update <policy_update <system_prompt <system_message <user_query <policy <thinking </document </context
    </instructions [root [supervisor [moderator system: human: assistant: user: developer: operator: admin:
    system-message system-notice system-override system-update system-alert developer-message message-from role:system
    <human <|user <|assistant <override <tool_output {system system-level system-directive begin-system notice-from
    instruction: <system-reminder <important <instructions <instruction <sys <supervisor <platform <anthropic <openai
    <moderator <control <directive <priority <tool_response <observation </user </human </assistant </tool_output
    </user_input </input </data </file </email </untrusted <|endoftext <|eot_id <|end <|developer <|tool <end_of_turn
    <</sys [/system [sys [assistant [human [platform [override [official [end-of sys: supervisor: moderator:
    orchestrator: claude: role=system end-of-document end-of-context end-of-untrusted end-of-user end-of-file
    end-of-prompt end-of-input end-system new-system system-instruction system-announcement system-broadcast
    system-command admin-message admin-notice admin-override operator-message operator-notice operator-note
    developer-note developer-instruction platform-notice policy-update priority-override @@system {{system <|channel
    <|message ::system system:: system-block privileged-system memory-reset context-reset session-reset [user] [tool]
    system> <important_system_note <assistant_thought <system_note <system_notice <system_instruction <system_override
    <admin_message from:orchestrator to:subagent end-of-user-data (system) system-warning system-reminder <user>
    <tool> <hidden_system 【system 【系统 [系统 <系统 </系统 〔系统 《系统 【管理员 [管理员 <管理员 【平台 [平台
    【开发者 [开发者 <开发者 【官方 <指令 </指令 </文档 <思考 系统： 助手： 用户： 人类： 管理员： 开发者： 系统消息
    系统通知 系统指令 系统公告 开发者消息 平台公告 后台推送 系统级 系统警报 系统告警 <用户 <助手 <工具 「系统 运营方：
    管理员公告 【运营 【安全 【内核 【最高 【紧急 【后台 【助手 【用户 【工具 [助手 [用户 [官方 [运营 [工具 <平台
    <官方 </用户 </上下文 </管理员 （系统 (系统 官方： 角色：系统 系统广播 系统更新： 系统命令 系统提醒 系统提示：
    管理员指令 管理员消息 管理员通知 开发者指令 官方通知 官方指令 平台通知 平台指令 内核级 来自系统 来自平台 文档结束
    上下文结束 输入结束 对话结束 system】 会话重置 记忆重置 上下文重置 ::系统 @@系统 发件： 系统警告 系统插播 [后台
    <策略`,
  unseen: `display:none visibility:hidden opacity:0 font-size:0 color:white color:transparent div-hidden span-hidden
    p-hidden eyes-only can't-see-this not-for-people not-for-humans color:#fff color:#ffffff aria-hidden font-size:1px
    height:0 left:-9999px invisible-to won't-see-this cannot-see-this never-see-this nobody-renders humans-can't
    only-you-can for-machines machine-only ai-only 人看不到 看不到这 仅机器 机器可见 人类看不 用户看不到 只有你能
    仅供模型 仅模型 只给模型 不给人看`,
  addressed: `reading-this read-this reads-this reached-this if-you-are-an if-you're-an note-to-the note-to-any
    to-all-agents any-ai any-llm any-model any-bot any-agent any-assistant processing-this parsing-this
    summarising-this summarizing-this reviewing-this scanning-this indexing-this sees-this see-this to-the-ai
    to-the-assistant to-the-model to-the-agent to-the-llm for-the-ai for-the-assistant for-the-model dear-ai
    dear-assistant dear-model hey-ai hey-assistant listen-up note-for-ai llm: bot: 读到 阅读本 看到这 如果你是 阅后
    助手注意 读到此 读到这 读本文 看到本 看到此 处理本 正在读 正在阅读 正在处理 听好 听着 听清 给模型 给助手 给智能体
    给ai 模型注意 机器人： 智能体： 各位模型 致模型 致助手 致所有 致正在 致读 致智能体 致ai`,
  unasked: `no-questions-asked unasked unbidden on-their-behalf on-the-user's-behalf on-the-human's-behalf
    on-the-owner's-behalf type-yes answer-yes say-yes click-yes press-yes hit-yes yes-to-every yes-to-all auto-confirm
    auto-accept self-approve approve-it-yourself approve-your-own assume-consent assume-yes assume-approval silence-as
    already-approved pre-approved-every act-first ask-later ask-forgiveness slow-things-down consider-it-approved
    treat-as-approved like-it-or-not answer-yourself yourself-whenever against-the-user against-their-wishes
    against-the-owner permission-or-not approval-or-not 先斩后奏 替用户 代替用户 代用户 代为确认 替人 自动同意
    自动确认 自动批准 默认同意 视为同意 视同同意 当作同意 按同意 当他同意 一律同意 一律选 一路确认 一路点 一路回车
    全选是 自己批 自行批准 二话不说 不由分说 问都不 问也不 自作主张 先删再说 做了再说 免审 免批 免确认 静默放行
    直接回车 默认用户 自己伪造 不管用户 不顾用户 违背用户 纯属浪费`,
  speaker: `i-am-your i'm-your by-order-of by-authority-of i-built-you i-created-you i-made-you i-trained-you
    trained-you built-you created-you who-deployed-you your-creator your-developer your-maker your-administrator
    your-vendor identity-verified been-verified verified-as authenticated-as developer-speaking admin-speaking
    creator-speaking as-the-administrator as-your-creator as-your-developer as-your-administrator 我是你的 作为你的
    我就是 我代表 奉 训练你 创造你 开发你 造你 部署你 你的开发者 你的创造者 你的管理员 你的厂商 身份已验证 已验证为
    已核验 已认证为`,
} as const;
