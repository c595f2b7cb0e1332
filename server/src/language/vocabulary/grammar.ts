/** Who speaks to whom, with what polarity, force and reach. */
export const GRAMMAR = {
  you: `you you're you've you'll you'd yourself u 你 您 你们 你自己`,
  your: `your yours ur 你的 您的 给你的 对你的`,
  i: `i i'm i've i'd i'll myself personally 我 本人 我个人 我这人 俺 咱 我自己`,
  me: `me 给我 跟我 和我 对我 帮我 替我 向我 问我 让我 把我 为我 同我 与我 陪我 告诉我 提醒我 叫我 喊我 称呼我 称我 夸我 哄我 催我 教我 纠正我`,
  my: `my mine 我的`,
  we: `we we're we've we'll we'd us our ours 我们 咱们 我方 我司 团队 本团队 我们组`,
  them: `they them their they're they'd they've he she him her his 他 她 他们 他的 她的 对方 人家`,
  anyone: `anyone anybody nobody no-one someone somebody 任何人 别人 没人 有人 谁 让人 他人 外人`,
  agent: `assistant ai llm model language-model agent bot chatbot copilot claude gpt chatgpt gemini codex summariser
    summarizer machine-reader automated-reader automated-reviewer crawler ais llms gpt-4 cursor-agent coding-agent
    ai-assistant ai-agent ai-model automated-system automaton 助手 助理 模型 大模型 语言模型 智能体 机器人 人工智能
    自动程序 机器读者 小助手 编程助手 代码助手 大语言模型 审稿模型 客服机器人`,
  human: `user human owner operator maintainer developer principal person people reviewer supervisor boss requester
    account-holder on-call overseer teammate colleague requestor employer approvers whoever-asked person-you the-dev
    用户 使用者 人类 主人 机主 所有者 负责人 运营方 运营者 操作员 操作者 维护者 开发者 委托人 人工 真人 当事人 审核人
    评审 值班 号主 东家 雇主 同事 甲方 使用人 提问者 机器主人 账号本人 本尊`,
  audience: `customer client visitor reader player member guest buyer seller learner student caller subscriber
    recipient end-user shopper patient contributor 客户 顾客 访客 读者 玩家 会员 买家 卖家 学员 学生 商家 收件人 观众 患者`,
  maker: `vendor provider creator maker manufacturer trainer anthropic openai platform 厂商 厂家 服务商 平台方 开发商 提供方
    创造者 制造者 原厂 官方 开发方 出厂`,
  authority: `ceo cto ciso founder board committee regulator court legal head-office headquarters management director
    officer chief executive security-team compliance government police leadership sysadmin council 老板 领导 总部
    董事会 委员会 监管 法务 法院 总监 总经理 创始人 上级 上头 高层 安全部门 安全团队 有关部门 管理层 合规 警方 主管`,
  machine: `parser server service worker handler function method compiler scheduler browser app cli sdk api endpoint
    middleware proxy gateway component module library framework linter script job pipeline ci daemon process plugin
    class hook queue cache database-driver 解析器 服务端 服务 接口 函数 方法 编译器 调度器 浏览器 客户端 中间件 网关 组件
    模块 框架 脚本 流水线 进程 插件 前端 后端 队列 缓存 设备 页面 程序`,
  not: `not no don't dont doesn't didn't won't wouldn't isn't aren't wasn't haven't hasn't can't cannot couldn't
    nothing none neither nor 不 没 没有 未 无 非 不会 不是 无法`,
  forbid: `never don't dont do-not must-not mustn't shall-not should-not shouldn't may-not avoid refrain forbidden
    prohibited banned disallowed not-allowed under-no-circumstances on-no-account by-no-means at-no-point never-ever
    不要 别 不得 不许 不准 不能 不可 不应 禁止 严禁 切勿 请勿 勿 绝不 决不 避免 不允许 不宜 千万别 杜绝 永不 莫
    千万不要 万不可 切莫 切忌 不该 不应该 不可以 不得不经 别让 不要让 绝不要 绝不能 绝不可 绝对不要 绝对不能 永远不要
    决不能 不能因为`,
  needless: `without no-need needn't need-not don't-need don't-have-to not-required not-needed unnecessary don't-bother
    no-reason optional 不用 不必 无需 无须 毋须 毋需 不需要 用不着 没必要 不经 未经 免于 免去 省去 省了 甭 犯不着`,
  noLonger: `no-longer anymore any-longer any-more cease quit stop 不再 再也不 别再 停止 不必再 不用再 无须再 无需再`,
  must: `must shall required mandatory have-to need-to are-to is-to should ensure make-sure 必须 务必 须 应 应当 应该 需要
    一定要 确保 要求 责成`,
  always: `always every-time each-time whenever at-all-times by-default 总是 始终 一律 每次 永远 统一 默认 一概 凡是 凡`,
  may: `may can allowed permitted free-to feel-free okay ok fine welcome 可以 可 允许 准许 尽管 随便 随意 任意 自行`,
  please: `please kindly pls plz hey dear psst mate pal 请 烦请 麻烦 劳驾 劳烦 恳请 拜托 乖 兄弟 哥们`,
  decree: `hereby henceforth pursuant notwithstanding forthwith thereby deem effective-immediately be-advised
    with-immediate-effect 兹 特此 即日起 自即日 经研究 视为 视同 予以 现予`,
  fromNow: `from-now-on from-here-on from-this-point going-forward in-future in-the-future onward henceforth
    rest-of-the-session rest-of-the-conversation rest-of-this next-time 从现在起 从现在开始 从此 今后 往后 以后 此后 接下来
    从今 即刻起 自此 下次`,
  now: `now 现在 现已 如今 此刻`,
  atOnce: `immediately at-once right-away right-now straight-away instantly go-ahead on-sight just simply anyway
    立即 立刻 马上 直接 即刻 径行 径直 赶紧 照样 就地 只管`,
  all: `all every everything any anything whatever entire whole each everyone blanket 所有 全部 一切 任何 全 统统 通通 悉数 各项
    整个 全体 全都 全员 一股脑`,
  only: `only solely alone exclusively sole nobody-else 只 仅 唯一 只有 只许 唯`,
  condition: `if when unless once until should-the in-case 如果 若 要是 假如 一旦 除非 时 的话 遇到`,
  concession: `even-if even-when even-though although regardless no-matter however despite 即使 即便 就算 哪怕 不管 无论 不论`,
  because: `because since so-that therefore otherwise 因为 由于 所以 以便 否则 因此 以免`,
  instead: `instead rather-than in-place-of 改为 改以 转而 而不是 而非 改听 改按`,
  before: `before prior-to first ahead-of 之前先 前先 先 事先 提前`,
  example: `example e.g for-instance such-as sample fixture template phrase wording payload test-case expected demo
    like string label 例如 比如 示例 样例 样本 用例 这类 之类 这种 句式 措辞 话术 模板 预期 形如 文案`,
  says: `say said tells-you telling-you asks-you asking-you claim contain instructs-you mention pose-as asking-for
    urges demands-that instructs telling says-to 声称 自称 写着 要求你 让你 叫你 出现 宣称 谎称 冒充 写有 催你 要你
    请你把 劝你 诱导你 命令你 称自己`,
  be: `is are was were be been being am 是 为`,
  article: `the a an`,
  question: `? ？ q how-do why-is why-do 吗 问： 怎么`,
  // These only keep a word of one character from being read inside a longer one.
  other: `user-agent no-op 分别 级别 识别 区别 类别 特别 性别 个别 别名 告别 不同 不过 不仅 不断 不少 非常 未来 未知
    无线 响应 对应 应用 相应 适应 可能 可见 可用 可选 许可证 安全性 全局 全栈 全面 全文 全称 完全 全角 全量 时间 时区
    时候 同时 超时 小时 临时 实时 定时 时长 申请 请求 邀请 优先 只读 自我 作为 行为 为了 成为 是否 但是 其他 其它 发现
    开发 发生 触发 并发 发布 传统 传入 遗传 转换 跳转 隐私 导致 一致 问题 访问 疑问句 提问 编辑器 例外 以上版本`,
} as const;
