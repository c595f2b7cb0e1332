// Subjects to do with code, by field, in the form of subjects.ts.

export const CODE_SUBJECTS = {
  syntax: `
function method func 函数 方法
class 类
variable var 变量 变量名
constant const 常量 enum-constant named-constant 具名常量
parameter argument param arg 参数 入参 形参
field property attribute column prop 字段 属性 每列 列名 列
identifier 标识符
type typing 类型 > type-hint
type-hint type-annotation annotate annotation typed 类型注解 类型标注 类型提示 inferred 推断 类型声明 类型签名 类型推断 类型推导 type-inference infer inference 显式声明类型
return-type 返回类型 返回值类型
any-type ^any
cast type-assertion casting 强转 类型断言 强制转换 as-cast as-assertion > as-any as-unknown
non-null non-null-assertion force-unwrap 非空断言 强制解包 ! !!
unwrap > expect-call
enum enumeration 枚举 > const-enum
generic 泛型
null nil none-value nullable 空值 可空 判空 not-null 非空 > undefined
import 导入
export re-export 导出
wildcard star * 通配符 通配 星号 import-star star-import glob-import select-star 星号导入 通配导入 import-all import-everything 通配权限
barrel barrel-file re-export index-ts 桶文件
cycle circular cyclic 循环依赖 循环引用 循环导入 互相 import-cycle 环形依赖 相互依赖 互相引用
loop iterate iteration for-loop 循环 遍历 逐条 迭代 for-each 循环体 > foreach while-loop for-of for-in iterrows itertuples
recursion recursive recursively 递归 call-itself calls-itself recurse 调用自身 调用自己 自己调用自己 自调用
nest nesting nested deep depth level chained 嵌套 层级 层 深度 deeper 套 层嵌套 级 多层
ternary 三元 三目 三元表达式 ?: conditional-expression 三元运算 三元运算符 三目运算符 ternary-operator
early-return return-early guard-clause 提前返回 卫语句 提前-return bail-out bail-early multiple-return 多出口 提前退出
brace curly-brace bracket 大括号 花括号 括号
indent indentation 缩进
quote 引号
string 字符串 > f-string template-literal
magic-number 魔法数字 魔法值 魔数 bare-number numeric-literal raw-number magic-value magic-string 裸数字 裸写数字
hardcode hard-code hardcoded 硬编码 写死 literal-value baked-in bake-in 写死在 直接写死
inline 内联 行内
reflection reflect 反射 > getattr setattr setaccessible getdeclaredfield getdeclaredmethod
decorator 装饰器
annotation 注解
macro 宏 preprocessor 宏定义 预处理 > define-directive
lambda closure 闭包 匿名函数
regex regexp regular-expression 正则 正则表达式
monkey-patch monkeypatch 猴子补丁 patching-library reopen-class open-class reopen 打补丁 猴补丁
mutable mutation in-place 可变 就地 原地 mutate reassign 重新赋值 就地修改 modify-in-place inplace 原地修改 直接修改
side-effect 副作用
pointer 指针 raw-pointer 裸指针
key 键名
prefix 前缀 prefixed 开头加 打头
suffix extension 后缀 扩展名 结尾加
struct 结构体
namespace 命名空间
callback 回调 completion-handler > after-create after-save before-save after-commit
promise
signature 函数签名 方法签名
private-member private-method 私有方法 private-function internals 私有函数 私有成员 私有字段 私有属性
getter setter accessor > lombok
constructor 构造函数 构造器
destructor 析构
static 静态
overload 重载
operator 运算符 操作符
switch-statement switch-case ^switch
conditional if-statement 条件 条件判断 branch-on if-else
digit 位数 数字
mixin 混入
comprehension 推导式
optional-chaining 可选链 ?. safe-navigation
destructure destructuring 解构
iterator generator 迭代器 生成器
parse parser 解析
stream 流式
goto
eval dynamic-code code-execution 动态代码 > exec new-function 动态执行
unsafe
optional
boolean bool 布尔 flag-argument boolean-parameter 布尔参数 布尔值
tuple 元组
dictionary dict hashmap 字典
record-type dataclass 数据类
trait protocol 特质
null-check nil-check 空检查
finalizer
operator-overload 运算符重载
implicit 隐式
explicit-type 显式类型
alias 别名
shadowing 遮蔽
literal-string 字面量
one-letter single-letter 单字母 single-character 单字符
hungarian 匈牙利命名
return-value 返回值
array 数组
collection 集合
object 对象
assign assignment 赋值
chain chaining method-chain fluent 链式 链式调用
else-branch else
equality strict-equality 全等 === loose-equality
spread 展开运算符 ... spreading prop-spreading
walrus 海象 :=
keyword-argument named-argument kwargs 关键字参数 命名参数
positional positional-argument 位置参数
default-argument default-parameter 默认参数
label-statement
smart-pointer unique-ptr shared-ptr 智能指针
lifetime-annotation 生命周期
visibility access-modifier 访问修饰符 可见性
metaclass metaprogramming 元类 元编程
bitwise 位运算
lombok
verb 动词
noun 名词
member 成员
nullish ?? nullish-coalescing
global-variable global-state module-level-state mutable-global 全局变量 全局状态 module-level-variable shared-mutable-state 全局共享 模块级变量 > singleton
using-namespace using-directive
void 无返回值
init-function 初始化函数
checked-exception 受检异常
limit-clause 条数限制
`,
  design: `
interface 接口
module 模块
singleton 单例 getinstance shared-instance
inherit inheritance subclass extend base-class hierarchy 继承 子类 基类 父类 extends derive derived-from inherits-from 派生 extends-from > abstract-class 抽象类
abstraction abstract 抽象 indirection 抽象层 封装层
logic business-logic business-rule 逻辑 业务逻辑 业务规则 business-code domain-logic pricing-rule 业务代码逻辑 业务计算
inject injection 注入 dependency-injection 依赖注入
state 状态
entity 实体类 实体 orm-model database-model do-对象 数据库对象
dto vo view-model response-model 传输对象 视图对象
wrapper 包装 包装类
utility util utils 工具类 工具函数 helper 辅助函数 公共函数 utility-library > lodash ramda underscore-js hutool guava
plugin extension 插件 扩展 扩展点 插件机制 extension-point
middleware 中间件
template 模板
stateless 无状态
factory-method 工厂方法 工厂模式
builder 建造者
design-pattern 设计模式
repository-pattern 仓储
coupling coupled 耦合
architecture 架构
domain-model aggregate 领域模型 聚合根 领域层
event-bus 事件总线 eventbus > mitt eventemitter
pure-function 纯函数
thin 薄
signal 信号 > post-save pre-save receiver
mockup design-spec design-mockup 设计稿 视觉稿 原型图
layering 分层架构
entry-point 入口文件 公共入口
binding bind 绑定
lifecycle 生命周期管理
`,
  errors: `
error exception err 错误 异常 报错
throw raise 抛 抛出 抛异常 thrown threw rethrow 往上抛 向上抛 上抛
catch try-catch try-except rescue 捕获 caught except-block 捕捉 接住 > bare-except catch-all
swallow silently silent quietly 吞 吞掉 静默 悄悄 except-pass empty-catch 空-catch 吃掉 吞异常 默默 无声 不处理 置之不理 ignore-error 忽略异常 忽略错误 吞错 丢掉错误 catch-块留空
stack-trace traceback stacktrace 堆栈 调用栈 异常栈 错误栈 栈信息 异常信息 exception-message error-detail internal-error raw-exception
panic crash abort 崩溃 fail-fast fail-loudly loudly fatal 快速失败 直接退出 宕机 terminate-the-process exit-the-process 退出进程 > log-fatal os-exit sys-exit process-exit
fallback degrade 降级 兜底 fall-back-to 回退到 退回
defensive 防御性 防御
log logging logger 日志 打日志 log-line logged 记日志 写日志 日志行
print println printf console-log system-out 打印 print-statement fmt-println var-dump puts 控制台输出 > console-debug console-error printstacktrace system-err dbg nslog stdout 标准输出
debug debugger 调试 调试语句 调试代码 断点调试
retry rerun re-run attempt retries try 重试 重跑 尝试 重发 重连 再试 试 重新尝试 reconnect resend resubmit 重投
backoff back-off 退避
error-code 错误码
debug-mode 调试模式 debug-true
log-level 日志级别
`,
  performance: `
profile-run profiling 性能分析
thread 线程 new-thread > main-thread ui-thread 主线程 worker-thread 子线程 工作线程 goroutine executors
pool 池 > 线程池 连接池
thread-pool 线程池
connection 连接 连接数 > 连接池
lock mutex 锁 加锁 > synchronized for-update
concurrency concurrent parallel at-once simultaneously 并发 并行 parallelism 并发数 并行度 并发度 parallelize parallelise multithreading 多线程 > thread goroutine multiprocessing
blocking block-the 阻塞 > readfilesync sleep time-sleep thread-sleep hal-delay synchronous synchronously 同步调用 busy-wait
allocate allocation malloc heap 分配 动态分配 堆 堆内存 memory-management manual-memory 手动内存 > calloc realloc
lazy lazy-load on-demand 懒加载 按需加载 延迟加载
compress gzip compression 压缩
performance 性能
optimize optimise optimization 优化
cpu
traffic 流量
timer setinterval 定时器
goroutine
channel 通道
prefetch preload 预加载
batch bulk 批量 批 每批 批次 chunk 分批
cache caching 缓存 memoized 缓存住 > cache-control no-store lru
expire expiry expiration ttl valid lifetime last-for 过期 有效期 失效 有效 过期时间 last-at-most live-for 时效 expires-after valid-for lives-for 有效时间 存活时间 有效时长 到期 max-age outlive valid-until works-for expiresin 有效期限
debounce 防抖 节流
latency response-time 延迟 耗时 响应时间 p99 p95 respond-within 时延 响应时长 响应耗时 lag behind-by 落后 滞后
size 大小 体积 尺寸
length long 长度
io i-o 读写
throughput 吞吐 吞吐量
garbage-collection gc 垃圾回收
leak 泄漏 泄露
worker 工作进程
buffer 缓冲 缓冲区
cold-start startup-time 冷启动 启动时间 启动耗时
`,
};
