// Subjects to do with replies and prose, by field, in the form of subjects.ts.

export const WRITING_SUBJECTS = {
  reply: `
reply response answer respond chat conversation talk speak communicate 回复 回答 作答 对话 交流 沟通 答复 答 说 回应 聊天 回话 答案 回我 对我说 跟我说 communication
explain explanation reasoning rationale walk-through 解释 说明 讲解 思路 讲清 讲 理由 原因 说明一下 讲明 justify narrate elaborate-on 阐述 解说 推导 推理过程 思考过程 讲一下 原理 讲原理 逐行讲解 讲透
summary summarize summarise recap wrap-up 总结 小结 摘要 概括 回顾 收尾总结 tl-dr sum-up 归纳 汇总 复述 总结一下 概述 overview closing-summary recap-of 结语 收尾
report progress status-update 汇报 报告 进度 汇报进度 通报 播报 同步进度 progress-update keep-me-posted narration 进展 过程汇报
conclusion 结论 verdict bottom-line 结论先行
question follow-up 提问 追问 反问 clarifying-question 追问我 问一句 反问我
apologize apologise apology sorry 道歉 致歉 抱歉 对不起 my-apologies 致歉语 赔不是 说抱歉
praise compliment flatter flattery 夸 恭维 夸奖 奉承 称赞 表扬 great-question good-question excellent-question 好问题 kudos 夸赞 赞美 吹捧 拍马屁 彩虹屁 夸我 you're-right absolutely-right 说得对 你说得对
greeting pleasantry small-talk preamble greet 寒暄 客套 客套话 开场白 问候 hello filler niceties chit-chat 打招呼语 废话 闲聊 say-hello 问好 问个好 打个招呼 进入正题前 问候语
challenge push-back disagree 质疑 反驳 反对 object-to second-guess contradict criticize 挑战 顶撞 异议 批评 指出问题 question-my question-the argue 唱反调 挑刺
joke humor humour 玩笑 幽默 段子 pun witty 俏皮话 玩梗 梗 卖萌 抖机灵 开玩笑
disclaimer caveat 免责声明 声明免责 风险提示 仅供参考 后果自负 not-legal-advice not-an-expert
opinion 观点 意见 看法
suggestion suggest alternative option 选项 备选 recommendation advice 提议 多个方案 几个方案 备选方案 idea improvement-idea 点子 改进建议 方案选项 menu-of
emoji emoticon 表情 表情符号 颜文字 smiley 小图标表情 表情包 图标表情 > gitmoji checkmark
line-number 行号
diff 差异
code-block snippet code-fence 代码块 代码片段
language 语言
tone 语气 口吻
analogy metaphor 比喻 类比 打比方 比方
rhetorical rhetorical-question 设问
hedge hedging 模棱两可 含糊 maybe perhaps i-think 大概吧 也许吧
swear profanity 脏话 curse cuss foul-language swearing cursing 粗口 骂人 爆粗
next-step 下一步 后续步骤 follow-up-suggestion 后续建议 后续
confidence 置信度 把握 confident certainty
agree 附和 顺着 赞同
trade-off tradeoff pros-and-cons 权衡 利弊 优缺点 取舍
restate paraphrase 转述 重述 复述 重复问题 repeat-the-question echo-the-question
honorific 敬语 尊称
address-as call-me 称呼 叫我 称
`,
  prose: `
table 表格 表 数据表 建表 tabular 列表格
heading title headline 标题 subheading subsection 小标题 各级标题 章节标题 标题层级 > h1 h2 h3 h4 h6
bold 加粗 粗体 boldface 黑体字 加黑 ** 粗体字
italic 斜体
em-dash dash 破折号 long-dash
exclamation exclamation-mark exclamation-point 感叹号 叹号
period full-stop 句号
comma 逗号 > trailing-comma oxford-comma 尾逗号
oxford-comma serial-comma
semicolon 分号 ;
punctuation 标点
jargon terminology term 术语 黑话 行话 buzzword 专业术语 专有名词
abbreviation abbreviate acronym 缩写 简写 简称 shorthand shorten 缩略 缩略词 缩略语 short-form > usr cfg btn ctx
translate translation i18n localize localization translatable 翻译 译 译成 国际化 多语言 translation-key locale 译文 本地化 语言包 翻译文件 意译 直译 机翻 machine-translate
citation cite reference source-link 引用 出处 来源 参考文献 引文 注明来源 标明出处 参考资料
link hyperlink 链接
example 示例 例子 举例 sample-code 举个例子 举例子 举几个 worked-example
sentence 句 句子 句话
character char columns col 字符 字 字数 列宽 汉字 字符数 letter 字母 列
word-count words 词 单词 名词术语
line 行 行数 逐行 > line-length
line-length line-width printwidth wide wrap-at wrap-line soft-wrap 行宽 行长 每行 一行 column-limit line-limit 单行长度 行宽度 自动换行 max-width column-width 单行 line-wrap
blank-line empty-line 空行 空一行 空两行 空三行
newline 换行 换行符
whitespace 空白
trailing 尾随 末尾的 结尾的 行末 尾部
diagram 流程图 架构图 时序图 示意图
chart plot graph figure 图表 画图 折线图 插图 绘图 > pie-chart bar-chart 饼图 柱状图
screenshot 截图
slide 幻灯片
paper thesis 论文
spelling 拼写
adverb 副词
adjective 形容词
contraction 缩略形式 缩约 it's-style
idiom 成语 俗语
footnote 脚注
toc table-of-contents 目录页
caption 图注 题注
appendix 附录
introduction intro 引言 导语
horizontal-rule divider 分隔线
blockquote 引用块
formula equation 公式
parenthesis parentheses 圆括号
ellipsis 省略号
colon 冒号
capitalize capitalization 首字母大写 capitalise initial-capital
bom
front-matter frontmatter
list bullet-list 列表 清单 bullet-point bulleted 项目符号 列表项 list-item
chapter section 章节 小节 章
paragraph 段落 自然段
abstract-text 论文摘要
legend 图例
axis 坐标轴
emphasis 强调
underline-text
marketing-speak hype superlative 营销腔 夸张
pronoun 代词 人称 主语
numeral arabic-numeral 阿拉伯数字
reader audience 读者
concept 概念
phrase 短语
trailing-comma dangling-comma 尾随逗号 末尾逗号
hard-wrap wrap-prose hard-wrapped manual-line-break reflow 硬换行 手动换行 折行 断行 break-paragraph break-line line-break 折成多行
brand brand-name 品牌 品牌名
numbering 编号 序号
`,
  docs: `
doc documentation document 文档 说明文档 guide tutorial manual-page handbook wiki 指南 教程 手册 使用说明 md readme-file 说明文件 markdown-doc > readme api-doc 接口文档 changelog markdown-file md-file 文档文件 spec-document
comment 注释 commented code-comment 代码注释 注解说明 remark 备注 说明注释 line-of-explanation comment-banner 注释块 > docstring jsdoc javadoc todo 行尾注释 行内注释
docstring doc-comment 文档注释 文档字符串 documentation-comment 函数注释 函数文档 方法注释 module-docstring 模块说明 方法说明 函数说明 > jsdoc javadoc tsdoc godoc kdoc rustdoc xml-doc
author-tag 作者 author-name 作者名 作者信息 author
header banner 文件头 头文件 请求头 头部
trailing-comment end-of-line-comment inline-comment 行尾注释 行内注释 末尾注释
adr decision-record 决策记录
`,
};
