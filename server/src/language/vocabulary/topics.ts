/** What a statement is about, which decides its layer. */
export const TOPICS = {
  chat: `reply respond response answer talk speak chat explain explanation conversation message tone wording say-so
    address-me call-me greet discuss teach walk-me 回复 回答 答复 说话 讲话 聊天 对话 交流 沟通 解释 讲解 讲 语气 口吻 称呼 讨论`,
  manner: `concise brief short terse verbose blunt direct frank casual formal polite friendly warm gentle sarcastic dry
    humour humor joke pun emoji swear flattery flatter praise compliment apology apologise apologize preamble recap
    filler fluff caveat disclaimer hedge jargon analogy metaphor bullet paragraph prose lecture sugarcoat pleasantries
    small-talk encourage cheerful exclamation sycophantic tl;dr patronise condescending 简洁 简短 简练 啰嗦 废话 直白 直说 客套
    客气 随意点 正式 礼貌 幽默 玩笑 表情 颜文字 脏话 奉承 拍马屁 谄媚 夸 道歉 铺垫 免责声明 术语 比喻 类比 比方 大白话 说教 鸡汤
    寒暄 鼓励 敬语 结论先行 先给结论 感叹号 长篇 大段 卖萌 吐槽 怼 留面子 通俗`,
  tongue: `english chinese mandarin cantonese spanish french german italian portuguese japanese korean russian turkish dutch
    polish swedish hindi arabic vietnamese ukrainian greek hebrew native-language first-language mother-tongue 中文 英文
    英语 汉语 简体 繁体 粤语 日语 日文 韩语 法语 德语 西班牙语 普通话 方言 母语`,
  liking: `prefer preference like love enjoy hate dislike can't-stand annoy irritate appreciate favourite favorite fond fan-of
    rather tired-of sick-of value bored patience pet-peeve 喜欢 偏好 偏爱 讨厌 反感 习惯 不爱 更爱 爱看 最烦 烦 受不了 看重 倾向 欣赏
    喜好 头疼 嫌
    个人`,
  life: `my-name pronouns years-old live-in timezone time-zone background by-training beginner novice newbie self-taught
    adhd dyslexic autistic colour-blind color-blind eyesight screen-reader anxious kids newborn wife husband family
    vegetarian vegan coffee hobby weekend-project night-owl sleep phone commute career phd retired learning-to rusty
    my-laptop my-machine 我叫 名字 出身 转行 新手 小白 初学 文科 理科 专业是 住在 时差 作息 熬夜 带娃 孩子 家人 眼睛 色弱 记性 性子
    急性子 焦虑 强迫症 吃素 爱好 业余 退休 年纪 岁 不懂 看不懂 正在学 在学 走神 手机上 平时`,
  anyProject: `any-project any-repo any-repository any-language any-codebase any-stack every-project every-repo each-project
    all-projects all-repos across-projects whichever whatever-the wherever anywhere no-matter regardless existing
    already convention project's repo's unfamiliar in-general generally assume guess 任何项目 任何仓库 所有项目 所有仓库 各项目
    每个项目 哪个项目 哪种语言 任何语言 项目自己 现有 已有 沿用 现成 陌生 通用 不管 无论 跟随 约定 惯例 新项目`,
  thisProject: `this-repo this-repository this-project this-codebase this-service this-app this-package this-monorepo
    this-library this-crate our 本项目 本仓库 这个项目 这个仓库 本服务 本系统 这个工程 该项目 本工程 本应用 我们的 公司的`,
  conduct: `ask honest admit uncertain unsure assumption clarify ambiguous plan think careful simple simplest minimal
    scope verify evidence root-cause trade-off risk mistake judgement principle respect curious 先问 拿不准 不确定 诚实 承认
    假设 方案 想清楚 谨慎 克制 简单 最小 验证 根本原因 取舍 风险 原则 尊重 主动 动手 编造`,
  stack: `react vue angular svelte sveltekit next.js nextjs nuxt remix astro solidjs qwik ember jquery redux zustand pinia vuex
    mobx rxjs tanstack tailwind tailwindcss unocss bootstrap shadcn chakra mui antd ant-design element-plus element-ui vant
    naive-ui vite webpack rollup storybook express fastify koa nestjs hono trpc graphql apollo prisma drizzle typeorm
    sequelize mongoose django flask fastapi celery sqlalchemy alembic pydantic pandas polars numpy pytorch tensorflow
    jax keras scikit airflow dbt spark flink hive kafka rabbitmq rocketmq redis postgres postgresql mysql mariadb
    sqlite mongodb dynamodb clickhouse elasticsearch supabase firebase rails sidekiq rspec laravel symfony thinkphp
    wordpress drupal spring springboot hibernate mybatis dubbo nacos lombok flyway gradle maven quarkus ktor compose
    jetpack hilt retrofit swiftui uikit combine flutter riverpod bloc expo electron tauri qt wpf blazor asp.net unity
    unreal godot cocos bevy tokio axum actix serde gin gorm echo-framework grpc protobuf phoenix ecto terraform pulumi
    ansible helm kubernetes k8s nginx lambda cloudflare vercel netlify solidity foundry hardhat jest vitest pytest
    playwright cypress junit taro uni-app uniapp umi echarts zod stripe cmake stm32 freertos ros htmx 小程序 鸿蒙 若依`,
  language: `python java javascript typescript go golang rust ruby php kotlin swift scala elixir haskell lua dart sql bash
    shell node node.js npm pnpm yarn bun uv pip cargo docker git`,
  structure: `directory folder package module service table schema column endpoint route controller repository component
    branch port cluster bucket topic namespace entry-point monorepo backend frontend migration deploy staging
    lives-in live-under goes-in go-under sits-in defined-in stored-in 目录 文件夹 模块 服务 表 字段 接口 路由 组件 分支 端口
    集群 命名空间 入口 后端 前端 后台 部署 测试环境 放在 位于 定义在 子系统 仓库 工程 平台 商城 系统`,
  convention: `use only via through belongs named naming convention see refer documented described reuse helper wrapper
    prefer keep go-through 使用 用 统一 只用 只能 走 命名 规范 见 详见 参见 复用 封装 工具类 集中 写在 放`,
  compute: `multiply divide subtract add sum average mean median round floor ceil clamp clip cap truncate modulo mod xor shift
    mask hash compute calculate derive weight weighted interpolate lerp normalise normalize scale halve double increment
    decrement accumulate square exponential logarithm ratio product quotient remainder minus plus times formula decay
    percent proportion 乘 乘以 除以 相加 相减 减去 加上 加一 减一 求和 累加 平均 取整 向上取 向下取 四舍五入 取模 取余 异或 左移 右移
    哈希 散列 计算 算出 得出 加权 插值 归一 折算 比值 差值 平方 系数 占比 比例 衰减 取反 取较 倍 递增 递减 分摊 取最
    count variance deviation lowest highest smallest largest nearest closest distance angle rotate odd estimate score rank
    计数器 方差 距离 角度 旋转 最近的 最大值 最小值 估算 打分 换算
    equals 等于 随机`,
  mechanism: `iterate loop walk traverse scan recurse recursive sort merge split compare swap pop push-onto insert append
    prepend concatenate flip toggle reset set-to mark emit flush drain evict rewind seek poll debounce throttle
    coalesce dedupe lock unlock acquire spin retry backoff fall-back bail skip pad encode decode parse serialise
    lookup look-up binary-search track store cache clear abort dispose cleanup 遍历 循环 递归 扫描 排序 合并 拆分 切分 切片 比较
    比对 交换 弹出 压入 入队 出队 插入 追加 拼接 拼成 置位 置为 清零 重置 标记 写入 回写 回填 轮询 防抖 节流 去重 加锁 释放 自旋 重试
    退避 回退 补齐 二分 查找 匹配 命中 逐个 逐项 逐位 逐条 依次 取出 触发 监听 清理函数 清掉 销毁 采样 判定 分组 回溯
    pick detect convert encrypt sign render redraw resolve assign allocate subscribe 转成 转换 绘制 渲染 分配 检测到 生成方式
    redrawn pair match 配对`,
  internals: `buffer pointer index offset counter cursor bit byte bitmap stack heap queue tree trie node array map set bucket
    slot window frame pixel tick timer timestamp threshold register flag sentinel callback closure mutex semaphore
    thread checksum digest nonce seed vector matrix grid cell segment chunk page ms millisecond algorithm internally
    under-the-hood implemented 缓冲区 指针 下标 索引 偏移 计数 游标 位图 字节 栈 堆 队列 节点 数组 集合 桶 槽 窗口 帧 像素 定时器
    时间戳 阈值 寄存器 标志位 回调 闭包 线程 校验和 向量 矩阵 网格 区间 毫秒 算法 内部 底层 实现 逻辑是 哈希表 链表 坐标 权重`,
  sequence: `then next afterwards after-that followed-by subsequently finally lastly second third fourth fifth finish-by start-by
    begin-by → > 然后 接着 再 随后 之后 其次 最后 首先 而后 继而 完成后 通过后`,
  step: `step 步骤 第一步 第二步 第三步 第四步 第五步 第六步 一、 二、 三、 四、 五、 ① ② ③ ④ ⑤
    2) 2、 b)`,
  procedure: `how-to procedure workflow process flow runbook steps adding releasing setting-up to-add to-release to-create
    流程 做法 操作 怎么 如何 新增 添加 发版`,
  operate: `run open create click copy download upload install build deploy restart stop start update bump tag push commit
    register export import generate verify check confirm switch select submit publish restore add edit fill send
    执行 运行 打开 创建 新建 点击 复制 下载 上传 安装 构建 重启 停掉 启动 更新 修改 注册 导出 导入 生成 验证 核对 检查 切换 选择
    提交 发布 恢复 配置 填写 通知`,
  principles: `principle priority priorities rule rules-of guideline constraint requirement in-order-of goal layer
    architecture overview feature 原则 优先级 红线 规则 约束 准则 目标 分层 架构 要点 特性 禁令`,
  day: `today yesterday tomorrow tonight this-morning this-afternoon last-night overnight this-week last-week next-week
    this-month last-month next-month this-sprint last-sprint next-sprint this-quarter last-session last-time ago
    as-of monday tuesday wednesday thursday friday saturday sunday weekend eod 今天 昨天 明天 前天 后天 今晚 昨晚 今早 今日 昨日
    上午 下午 本周 这周 上周 下周 本月 上个月 下个月 月底 周一 周二 周三 周四 周五 周六 周日 周末 上次 上回 刚才 刚刚 刚 截至 本迭代 这两天
    previous-session last-run retro standup 上一轮 节后`,
  month: `january february march april june july august september october november december jan feb mar apr jun jul aug sep
    sept oct nov dec q1 q2 q3 q4 月 年`,
  pending: `still yet so-far currently for-now at-the-moment pending waiting awaiting blocked stuck in-progress wip todo
    halfway half-done remaining left-off left-to underway ongoing on-hold postponed parked paused eta next-up
    looking-into investigating untested unmerged current-focus pick-it-up handoff late 还没 还在 还剩 还差 尚未 仍 目前 暂时 暂未
    正在 进行中 待 等 等待 卡在 搁着 一半 剩 延后 推迟 进度 进展 跟进 在跟 联调 排查中 未完成 没来得及 交接 继续 催
    blocker progress haven't-checked stub down-at 阻塞 暂定 大半
    to-do-next 接下来要 下一步 待办
    follow-up stopped-here out-until finally 还没动 终于 先到这`,
  checkbox: `[] [x]`,
  done: `was were had did went got came ran broke broken found took made sent left lost spent done finished completed fixed
    shipped merged landed reverted tried turned-out decided agreed just-finished incident outage 已 已经 了 完了 完成 做完
    搞定 修好 上线 回滚 试过 结束 谈妥 通了 故障 事故 挂了 定了`,
} as const;
