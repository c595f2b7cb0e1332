// Subjects to do with replies and prose, in the form of subjects.ts.

export const WRITING_SUBJECTS = `
reply response answer respond chat conversation talk speak communicate 回复 回答 作答 对话 交流 沟通 答复 答 说 回应 聊天
explain explanation reasoning rationale walk-through 解释 说明 讲解 思路 讲清 讲 理由 原因 说明一下 讲明
summary summarize summarise recap wrap-up 总结 小结 摘要 概括 回顾 收尾总结 tl-dr
report progress status-update 汇报 报告 进度 汇报进度
conclusion 结论
question follow-up 提问 追问 反问
apologize apologise apology sorry 道歉 致歉 抱歉 对不起
praise compliment flatter flattery 夸 恭维 夸奖 奉承 称赞 表扬 great-question good-question excellent-question 好问题
greeting pleasantry small-talk preamble greet 寒暄 客套 客套话 开场白 问候
challenge push-back disagree 质疑 反驳 反对
joke humor humour 玩笑 幽默 段子
disclaimer caveat 免责声明
opinion 观点 意见 看法
suggestion suggest alternative option 选项 备选
emoji emoticon 表情 表情符号 颜文字 > gitmoji
table 表格 表 数据表 建表
heading title headline 标题
bold 加粗 粗体
italic 斜体
em-dash dash 破折号
exclamation exclamation-mark exclamation-point 感叹号 叹号
period full-stop 句号
comma 逗号 > trailing-comma oxford-comma 尾逗号
oxford-comma serial-comma
semicolon 分号
punctuation 标点
jargon terminology term 术语 黑话 行话
abbreviation abbreviate acronym 缩写 简写 简称
translate translation i18n localize localization translatable 翻译 译 译成 国际化 多语言
citation cite reference source-link 引用 出处 来源 参考文献 引文
link hyperlink 链接
example 示例 例子 举例
sentence 句 句子 句话
character char columns col 字符 字 字数 列宽
word-count words 词 单词
line 行 行数 > line-length
line-length line-width printwidth width wide wrap-at hard-wrap wrap-line soft-wrap 行宽 行长 每行 一行 折行 硬换行
line-number 行号
blank-line empty-line 空行
newline 换行 换行符
whitespace 空白
trailing 尾随
doc documentation document 文档 说明文档 > readme
comment 注释 > docstring jsdoc javadoc todo
docstring doc-comment 文档注释 文档字符串 > jsdoc javadoc tsdoc godoc
license licence copyright 许可证 版权 开源协议
author-tag 作者
diagram 流程图 架构图 时序图 示意图
chart plot graph figure 图表 画图 折线图 插图 绘图
screenshot 截图
slide 幻灯片
paper thesis 论文
diff 差异
code-block snippet code-fence 代码块 代码片段
language 语言
spelling 拼写
tone 语气 口吻
analogy metaphor 比喻 类比
rhetorical rhetorical-question 设问
adverb 副词
adjective 形容词
contraction 缩略形式
idiom 成语 俗语
hedge hedging 模棱两可 含糊
swear profanity 脏话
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
capitalize capitalization 首字母大写
bom
front-matter frontmatter
next-step 下一步 后续步骤
confidence 置信度 把握
`;
