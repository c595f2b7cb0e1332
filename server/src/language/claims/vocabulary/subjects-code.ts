// Subjects to do with code and user interfaces, in the form of subjects.ts.

export const CODE_SUBJECTS = `
function method func 函数 方法
class 类
variable var 变量 变量名
constant const 常量
parameter argument param arg 参数 入参 形参
field property attribute column prop 字段 属性 每列 列名
identifier 标识符
interface 接口
api endpoint route 接口 端点 路由
module 模块
component widget 组件
page screen 页面 页 界面
type typing 类型 > type-hint
type-hint type-annotation annotate annotation typed 类型注解 类型标注 类型提示 inferred 推断
return-type 返回类型 返回值类型
any-type
cast type-assertion casting 强转 类型断言 强制转换
non-null non-null-assertion force-unwrap 非空断言 强制解包
unwrap
enum enumeration 枚举
generic 泛型
null nil none-value nullable 空值 可空 判空 not-null 非空
import 导入
export re-export 导出
wildcard star * 通配符 通配 星号 import-star
barrel barrel-file re-export index-ts 桶文件
cycle circular cyclic 循环依赖 循环引用 循环导入 互相
loop iterate iteration for-loop 循环 遍历 逐条
recursion recursive recursively 递归
nest nesting nested deep depth level chained 嵌套 层级 层 深度
ternary 三元 三目 三元表达式
early-return return-early guard-clause 提前返回 卫语句 提前-return
brace curly-brace bracket 大括号 花括号 括号
indent indentation 缩进
quote 引号
string 字符串
magic-number 魔法数字 魔法值 魔数
hardcode hard-code hardcoded 硬编码 写死 literal-value
inline 内联 行内
singleton 单例
inherit inheritance subclass extend base-class hierarchy 继承 子类 基类 父类 extends
abstraction abstract 抽象
reflection reflect 反射
decorator 装饰器
annotation 注解
macro 宏
lambda closure 闭包 匿名函数
regex regexp regular-expression 正则 正则表达式
monkey-patch monkeypatch 猴子补丁 patching-library
mutable mutation in-place 可变 就地 原地
side-effect 副作用
complexity cyclomatic 复杂度 圈复杂度
dead-code unused commented-out 死代码 无用代码 注释掉 未使用
error exception err 错误 异常 报错
throw raise 抛 抛出 抛异常
catch try-catch try-except rescue 捕获
swallow silently silent quietly 吞 吞掉 静默 悄悄 except-pass empty-catch 空-catch
stack-trace traceback stacktrace 堆栈 调用栈
panic crash abort 崩溃
fallback degrade 降级 兜底
defensive 防御性 防御
log logging logger 日志 打日志
print println printf console-log system-out 打印
debug debugger 调试
thread 线程 > main-thread ui-thread 主线程 worker-thread 子线程 工作线程
pool 池 > 线程池 连接池
thread-pool 线程池
connection 连接 连接数 > 连接池
lock mutex 锁 加锁
concurrency concurrent parallel at-once simultaneously 并发 并行
blocking block-the 阻塞
allocate allocation malloc heap 分配 动态分配 堆 堆内存
pointer 指针
compatibility compatible backward backward-compatibility backwards shim polyfill 兼容 兼容性 向后兼容 向下兼容
breaking break breaking-change 破坏 破坏性 不兼容
logic business-logic business-rule 逻辑 业务逻辑 业务规则
inject injection 注入
state 状态
style-sheet styling css stylesheet 样式 样式表
important-flag
color colour 颜色 色值
font typeface font-size 字体 字号
animation animate transition motion 动画 动效 过渡
image picture photo img 图片 图像 配图 镜像
icon 图标
video 视频
autoplay auto-play 自动播放
button 按钮
form 表单
modal dialog popup 弹窗 对话框 弹框
dom > queryselector getelementbyid innerhtml queryselectorall
lazy lazy-load on-demand 懒加载 按需加载 延迟加载
loading spinner skeleton 加载状态 骨架屏
responsive 响应式 适配
accessibility a11y aria accessible 无障碍
alt alt-text
focus focus-ring 焦点 focus-indicator
contrast 对比度
tap-target touch-target hit-area 点击区域 触控区域
bundle chunk 包体 包体积 入口包 主包 安装包
source-map sourcemap
minify obfuscate 混淆
compress gzip compression 压缩
cdn
ui 界面
browser 浏览器 > ie ie11
ie ie11 internet-explorer
performance 性能
optimize optimise optimization 优化
frame fps frame-rate 帧 帧率
header banner 文件头 头文件 请求头 头部
key 键名
prefix 前缀
suffix extension 后缀 扩展名
struct 结构体
entity 实体类 实体
dto vo
process daemon 进程
namespace 命名空间
callback 回调
promise
signature 函数签名 方法签名
private-member private-method 私有方法
getter setter accessor
constructor 构造函数 构造器
destructor 析构
static 静态
overload 重载
operator 运算符 操作符
switch-statement switch-case ^switch
conditional if-statement 条件 条件判断
wrapper 包装 包装类
utility util utils 工具类 工具函数
plugin extension 插件 扩展
middleware 中间件
template 模板
selector locator 选择器 定位器
layout 布局
tooltip toast 提示框
scroll 滚动
keyboard shortcut 键盘 快捷键
seo sitemap 站点地图
first-paint first-screen lcp above-the-fold 首屏
resolution dpi 分辨率
precision 精度
random 随机
disk 磁盘
cpu
traffic 流量
mirror registry 镜像源
home-directory 主目录 家目录
hosts
list bullet-list 列表 清单
digit 位数 数字
stateless 无状态
iframe
mixin 混入
comprehension 推导式
optional-chaining 可选链
destructure destructuring 解构
iterator generator 迭代器 生成器
event-listener listener 监听 监听器
timer setinterval 定时器
z-index
media-query breakpoint 媒体查询 断点
shadow 阴影
gradient 渐变
rounded border-radius 圆角
trash recycle-bin 回收站
dns domain 域名
parse parser 解析
play playback 播放
stream 流式
goto
eval
unsafe
optional
boolean bool 布尔
tuple 元组
dictionary dict hashmap 字典
record-type dataclass 数据类
trait protocol 特质
factory-method 工厂方法 工厂模式
builder 建造者
design-pattern 设计模式
repository-pattern 仓储
hook-function react-hook 自定义-hook
useeffect use-effect
usememo usecallback memo memoize memoization 记忆化
ref useref
jsx
null-check nil-check 空检查
shebang
pipefail errexit set-e
exit-code 退出码
goroutine
channel 通道
finalizer
operator-overload 运算符重载
implicit 隐式
explicit-type 显式类型
alias 别名
shadowing 遮蔽
literal-string 字面量
one-letter single-letter 单字母
hungarian 匈牙利命名
test-id testid getbytestid data-testid
xpath
table-driven parametrize parameterized-test 表驱动
fixture 夹具
golden golden-file
css-variable design-token 设计令牌 css-变量
id-selector
carousel 轮播图
infinite-scroll 无限滚动
virtual-list virtualize 虚拟列表 虚拟滚动
service-worker pwa
prefetch preload 预加载
hydration 水合
tree-shaking
code-splitting 代码分割 分包
sound 声音 音效
rtl
`;
