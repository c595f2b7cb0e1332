// Words that are known only so that they count for little, and so that Chinese is cut at the right places.

/** Plain words that any rule may use. Each stands for itself. */
export const PLAIN_WORDS = `
access achieve act actual additional address affect aim already alternative amount another appropriate area available average away bad base basic
become begin behalf behavior behaviour best better bit bring broad care careful case cause certain chain clearly close collect common complete consistent
content context continue control convert correct count cover current custom day decide decision deliver describe description detail determine different
easy effort else ensure entire equal especially exact exactly expect explicit explicitly express extra fact fast feature feel few fill find fit fixed flow
form free full further future general good great group guard happen hard help helper high hit human idea implementation improve individual initial
instance intend involve itself kind know later lead learn least less likely little load locate low maintain mark matter mean meet messy mind mix
multiple natural near next normal note number obvious offer operate operation option organize otherwise outright overall part particular people person piece
place plain point possible practice prepare prevent previous process produce proper properly protect protection purpose quick quickly rather ready reason
receive reduce refer regular related relevant replace represent resolve respect rest right routine runner safe safely say section see seem sense separate serve
several side similar situation something somewhere soon special specific specify spell spin split standard statement step stop straightforward structure
stubborn suitable switch target team tell think today together top total treat turn understand unique useful usual various wait walk whether wish wrap yours
visible missing behind indicator compiler comparison transform embed child they're square measurement anyone everyone someone arrange carefully category chance choice combination complain concern condition convenient deal definition degree depend direction dispatch edge enforce evidence exist experience frequent gather goal heavy hot inner kick layer manner mechanism nice occasion outcome permanent preference presence quiet reach recent remainder rough shape signal silly stale strong suite surface tricky trouble typical
runtime solution technique pattern mode level literal expression syntax keyword block body object list array tree node element item unit entry manager engine
操作 维护 描述 标记 设 设为 设成 设置为 指定 配 配成 取 获取 得到 拿到 转 转成 转换 换 切换 变成 变为 分 分成 拆 拆分 抽 抽取 提取 封装 组织 排版 布局 搭 搭建 画 绘制 制作 承担 托管 守护
业务 功能 场景 过程 流程 步骤 阶段 环境 位置 地方 部分 整个 整体 完整 全量 完全 单个 单独 独立 多个 多种 多条 多行 单行 各种 各个 同一 同一个 一样 一致 一直 一点 一次 一次性 第一 之一 单一 单次 单条 单表 单张
之间 间 以上的 上面 下面 前面 后面 内容里 里边 外面 附近 本身 自身 彼此 相互 互相 人 别人 他人 大家 团队 人员 同事 事 事情 工作时 想 觉得 认为 知道 发现 遇 碰到 看到 收到 接到 等待 继续 停 停下 停止
简单的 容易 麻烦 困难 快 慢 快速 及时 立即 立刻 马上 尽快 紧急 正常 合理 合适 适当 正确 准确 清楚 清晰 明确 具体 实际 真正 主要 重要 关键 核心 基本 基础 普通 常见 常用 通用 特殊 特定 额外 多余的 更 最 很 太 较 比较
多 少 高 低 长 短 深 宽 早 首 首次 首先 其次 最终 再次 重新 反复 依次 逐个 逐一 逐步 挨个 分开 混用 混 结合 配合 包含 含 含有 属于 存在 具有 具备 达 满 满足 符合 适用 涉及 影响 导致 造成 产生 形成 解决 应对 区分
数 数量 个数 次数 条数 总数 率 比例 总 共 计 约 大约 左右 范围 程度 级别 等级 层面 方面 类型的 种类 形式 模式 机制 策略 规则 标准 原则 约定 规定 语法 语句 表达式 设计 永久 合法 扣 甲方 宽表 无效 无限 未来 未知 中途 一步 每一步 步 直连 连 分布式 坐标 排 关键字 渲染 响应 挂载 入口 桌面 写清 构造 对象 数组 列表 集合 节点 结构 模板 实体 引擎 平台
访问 接入 对接 交互时 请求时 交付 产出 输入时 传入 传递 接收 注册 初始化 赋值 赋 计算 运算 判断 比对 对比 分析 统计时 收集 采集 控制 保护 开放 启动 释放 申请 占用 占 补充 补全 完善 填 干 办 跟着 靠 依靠 借助 利用 改用
帮 帮助 告诉 提醒 提示 表示 表达 叙述 称呼 介绍 声称 理解 考虑 决定 确定 选择 尝试着 适合 图省事 省事 省 赶时间 费时间 进 出 入 回 往 至 起来 出来 下来 上去 进去 过来 住 到位 化 性 式 者 器 端 键 号 码 点 段 块 片 套 类似
active arbitrary bare claim contact decorative descriptive finding flat frozen hardware initiative kit lookup loose meaningful mechanical minimal noisy personal precise recurring require scenario set sibling transfer usage watch width
兄弟 子 父 单 全 主 组 群 线 面 区 站 板 框 型 件 记 重 反 错 丢 切 减 置 提 整 原 体 第 定 交 降 报 直 底 变 量 相 同 供 指 见 处 手 头 界 收 侧 明 跳 严 验 顶 严格 精确 持久 稳定 敏感 明细 维度 生效 观察 学习 频繁 期望 通信 虚拟 物理 意义 登记 增强 趋势 引导 单机 右
`;

/** Words with an everyday sense beside the technical one, so that sharing them proves less. */
export const AMBIGUOUS_WORDS = `
state global push pull commit merge branch tag table class hook lock index key token root port log print comment review release build package
library image container pool thread queue stream shell window console alert cache session cookie mock test draft plan model agent memory
subject period line space tab dash quote string field record view page form theme color black react express spring swift rust go bun yarn
poetry flask fetch click fire moment gin echo rocket helm chart graph stash stage fork patch force drop sign signature header body anchor
migration inheritance reflection cycle loop trigger transaction batch coverage snapshot seed wildcard default export import version history
upgrade retry sleep block call type assertion fixture pipeline background proxy mirror volume bucket secret email reply answer question
summary bold heading link reference source script path route flag toggle switch trace sample metric monitor cast panic throw catch
提交 推送 合并 分支 标签 表 类 锁 索引 端口 日志 打印 注释 评审 审核 发布 上线 包 库 镜像 容器 线程 队列 缓存 会话 测试 计划 模型 代理 记忆 行 空格 字段 记录 页面
迁移 继承 反射 循环 触发 覆盖 快照 种子 导出 导入 版本 历史 升级 重试 后台 回复 总结 脚本 路径 接口 组件 异常 捕获 依赖 签名 权限 格式化 重构 回滚 入库 仓库 注入 冲突 压缩
确认 删除 全局 环境 回调 翻译 复制 猜 配置 状态 注解 引用 表格 模板 服务 同步 监控 部署 安装 构建 文档 密码 中文 英文
object array collection chain click hover border theme spacing cell worker buffer remote clone client agree continue stop chapter paragraph legend axis real isolated restore quota round measure stable guide manual label close fork stream flag level depth key index seed sleep story ticket order status event channel consumer resource volume scale region signature interface component module variable constant function method field property plugin template bundle frame focus trace sample trigger join partition escape mask scan salt rotate token hash pin lint main master trunk force stash
对象 集合 点击 主题 远程 继续 停止 恢复 草稿 关闭 模块 方法 属性 插件 事件 通道 资源 容量 区域 焦点 关联 分区 扫描 标题 链接 评论 总结 报告 问题 主干 强制 注销 提示 转义 分页 排序 批量 搜索 上传 下载 通知 邮件 图片 动画 颜色
hand grep
`;

/** Things that a product deals with. A sentence about them describes the product, and tells the agent nothing. */
export const PRODUCT_WORDS = `
shop store-front cart checkout coupon discount invoice receipt shipment shipping delivery warehouse inventory stock supplier vendor-master factory
subscription loyalty reward gift refund tax insurance policy bank loan mortgage salary payroll hotel booking flight passenger ticket-price travel trip
restaurant menu recipe food meal drink burger coffee kitchen game level-up leaderboard score quest enemy weapon sport football match league race
music song playlist album movie podcast photo-album forum post feed friend follower chatbot quiz exam course lesson school timetable homework
doctor hospital clinic medical health fitness workout weather map city country vehicle car truck train-station parking house apartment room garden plant
animal bird pet farm printer device sensor battery camera calendar meeting appointment holiday birthday news article blog book story poem survey
profile avatar wallet account balance catalog product listing auction campaign lead sales calculator widget dashboard onboarding wizard
商品 商城 店铺 门店 购物车 优惠券 折扣 发票 账单 物流 快递 配送 收货 发货 货物 货位 库存 采购 供应商 工厂 订阅 积分 等级 红包 礼品 退款 税 保险 银行 贷款 还款 工资 薪资 结算
酒店 预订 航班 机票 车票 旅游 行程 餐厅 菜单 菜品 菜谱 外卖 游戏 关卡 角色 道具 装备 怪物 战斗 排行榜 比赛 球队 音乐 歌曲 歌单 电影 直播 短视频 论坛 帖子 评论 点赞 粉丝 朋友圈 动态 昵称 头像
考试 课程 题目 试卷 作业 学校 医生 医院 病历 药品 心率 健康 健身 天气 地图 城市 车辆 停车 房屋 房间 植物 动物 宠物 农场 打印机 设备 传感器 电池 摄像头 日历 会议 预约 节日 生日 新闻 文章
小说 问卷 钱包 账户 余额 活动 营销 运营 销售 客户 客服 机构 部门 合同 户口 简历 招聘 广告 投放 抽奖 签到 首页 导航 轮播 报表 材质 站点 港口 航线 基因 光伏 水面 工单系统
parcel courier driver rider fare toll ride taxi bus subway route-map lane traffic-light tenant-rent rent landlord lease guestbook reservation diner waiter chef ingredient oven thermostat lamp door window-blind elevator alarm-clock doorbell lock-screen fridge player boss npc dungeon spell sword armor loot inventory-slot sprite puzzle chess card-game dice tournament coach athlete referee stadium ticket-holder concert band singer guitar piano lyric episode podcast-host audiobook novel librarian borrower bookshelf magazine newsletter-reader pupil classroom grade tutor flashcard diploma nurse prescription dose symptom clinic-visit vaccine donor donation charity volunteer voter election ballot lawyer court lawsuit claimant premium-plan teller atm deposit withdrawal interest-rate portfolio trader shareholder dividend cashier voucher gift-card wishlist basket aisle shelf pallet freight cargo harbour crop harvest soil irrigation tree-planting forest river ocean fish dog cat wedding family parent kid baby resident citizen visa passport applicant candidate interview recruiter resume attendance overtime expense-claim painting museum gallery artist fashion shoe shirt jewelry salon gym yoga
包裹 运单 运费 网点 仓管 货架 出库 盘点 调拨 批发 零售 收银 小票 会员卡 充值 提现 转账 理财 基金 股票 利率 保单 理赔 报销 考勤 请假 加班 打卡 绩效 入职 离职 面试 候选人 班级 成绩 课表 选课 教室 家长 图书 借阅 书架 读书 挂号 门诊 处方 护士 住院 体检 疫苗 小区 物业 业主 租客 租金 房源 门禁 电梯 空调 灯光 门锁 车位 车牌 加油 充电桩 公交 地铁 打车 景区 门票 导游 菜单栏目 点餐 厨房 食材 奶茶 咖啡 皮肤 副本关卡 技能点 血量 金币 抽卡 公会 棋盘 赛事 球员 教练 主播 弹幕 打赏 歌词 专辑 相册 滤镜 话题 私信 关注 群聊 邀请码 拼团 秒杀 满减 促销 售后 退货 评价 好评 差评 农田 灌溉 养殖 捐款 志愿者 投票 法院 案件 户籍 社保 签证 婚礼 儿童 老人
furigana driver-location level-select secret-level 反馈 详情 下单 用户反馈 表单填写
essay globe workshop 车间 自动回复 令牌桶
官网 交易 风控 财务 账务 教学 相机 经纬度 市区 剧情 子弹 展厅 海报 公告 通讯录 期刊 练习 心理 错题 审批节点 行政 问答 部门 投诉 工位 会议室 名单 套餐 红包雨 礼物 勋章 徽章墙 农药 天线 水表 电表 marathon runner-up planner bookmark invitation revenue trade santa mall floor-plan shader physics velocity stylist haircut recipe-step garage warehouse-bin survey-answer poll-vote
个性签名 dental insurance-claim 曝光 上位机
`;
