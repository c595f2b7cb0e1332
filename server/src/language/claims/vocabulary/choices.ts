// Things of which one is chosen. A line gives the subjects that the choice is about, then the options between bars.

export const TOOL_CHOICES = `
dependency install | npm npm-i npx cnpm | pnpm pnpx | yarn | bun bunx
dependency install | pip pip-install requirements-txt pip3 | uv uv-venv uvx | poetry | conda mamba anaconda | pipenv | pdm | hatch
dependency install | cocoapods podfile pod-install | swiftpm package-swift spm swift-package-manager | carthage
dependency install | homebrew brew | macports | nix | apt
dependency | vcpkg | conan
version | nvm | fnm | volta | asdf | mise | pyenv
runtime | node nodejs node-js | deno | bun
build | maven pom-xml mvn mvnw | gradle gradlew | bazel | ant | sbt
build | cmake | meson | bazel | autotools | xmake | scons | makefile ^make
build bundle | vite | webpack | rollup | esbuild | parcel | rspack | tsup | turbopack | rsbuild | tsup
task | makefile ^make | justfile ^just | taskfile | npm-script | rake
monorepo | turborepo turbo | nx | lerna | rush
test | jest | vitest | mocha | jasmine | ava | node-test | karma | bun-test | uvu
test | pytest | unittest | nose | robot-framework
test | junit | testng | spock
test | rspec | minitest
test | googletest gtest | catch2 | doctest
test | testify | ginkgo
test browser | playwright | cypress | selenium | puppeteer | webdriverio | testcafe | drissionpage | nightwatch
test | testing-library | enzyme
mock | mockito | jmockit | easymock | powermock | mockk
mock | msw | nock
format | prettier | biome | dprint | oxfmt | standardjs
format | black | ruff | yapf | autopep8
lint | eslint | biome | oxlint | tslint
lint | ruff | flake8 | pylint
type | mypy | pyright | pyre | pytype
hook | husky | lefthook
database | postgresql postgres pg psql | mysql | mariadb | sqlite | mongodb mongo | oracle | sql-server mssql | dynamodb | cassandra | tidb | firestore | cockroachdb | 达梦 | h2 | db2 | oceanbase | 人大金仓
database | clickhouse | bigquery | snowflake | redshift | doris | duckdb
cache | redis | memcached | caffeine | hazelcast | ehcache
redis | lettuce | jedis | redisson
search | elasticsearch | solr | opensearch | meilisearch | algolia | typesense
search | rg ripgrep | grep | ack | ag
queue | kafka | rabbitmq | rocketmq | pulsar | sqs | nats | activemq | redis-stream | kinesis | pubsub
queue job | celery | rq | dramatiq | sidekiq | resque | bullmq | delayed-job
schedule | xxl-job | quartz | cron crontab | airflow | dagster | prefect | elastic-job | scheduled
database orm | prisma | drizzle | typeorm | sequelize | knex | kysely | mikroorm | raw-sql handwritten-sql hand-written-sql 裸-sql 原生-sql 手写-sql cursor-execute
database orm | mybatis mybatis-plus | jpa hibernate | jooq | jdbctemplate
database orm | sqlalchemy | peewee | tortoise | django-orm
database orm | gorm | sqlx | sqlc | ent | diesel | xorm
database orm | entity-framework ef-core | dapper
database | room | realm | core-data | swiftdata
migration | flyway | liquibase | alembic | goose | atlas | golang-migrate | dbmate | prisma-migrate
pool | hikaricp hikari | druid | c3p0 | dbcp
frontend framework | react react-js | vue vue-js vue3 | svelte | angular | solidjs solid-js | preact | jquery | htmx
frontend framework | next-js nextjs next-dev | remix | nuxt | astro | gatsby | sveltekit
backend framework | express express-js | fastify | koa | nestjs nest-js | hono | hapi
backend framework | fastapi | flask | django | tornado | sanic
backend framework | gin | echo | fiber | chi | beego | go-zero | net-http stdlib-mux | kratos | go-micro | kitex | goframe
backend framework | axum | actix | rocket | warp
backend framework | spring spring-boot | quarkus | micronaut | ktor
backend framework | laravel | symfony | thinkphp
app framework | flutter | react-native | uni-app uniapp | taro | ionic | native 原生 原生开发
app framework | electron | tauri | qt | wails
ui | swiftui | uikit storyboard
ui | compose jetpack-compose | xml-layout xml
game | unity | unreal | godot | cocos | laya
state | redux | zustand | mobx | jotai | recoil | pinia | vuex | react-context context-api | valtio | xstate | nanostores
state | riverpod | bloc | getx | provider
fetch-data | react-query tanstack-query tanstack | swr | apollo | rtk-query | urql | relay
component | ant-design antd | element-plus element-ui | arco | naive-ui | mui material-ui | chakra | shadcn | vant | tdesign | vuetify | bootstrap | mantine | semi | bulma | nutui | uview | primevue | radix | headless-ui | layui
style | tailwind tailwindcss | css-module | styled-component styled-div styled | emotion | sass scss scss-module | less-css ^less | stylus | unocss | vanilla-extract | css-in-js | plain-css | inline-style 行内样式 内联样式 inline-style-attribute | bulma | bootstrap
icon | lucide | font-awesome fontawesome | heroicons | material-icon | iconfont | phosphor
form | react-hook-form | formik | final-form
validate | zod | yup | joi | valibot | ajv | class-validator | typebox | superstruct | arktype
validate | pydantic | marshmallow | dataclass | attrs
http request | ^fetch native-fetch fetch-api | axios | ky | superagent | xmlhttprequest xhr | ofetch | wretch
http request | httpx | aiohttp | urllib | requests
http request | okhttp | resttemplate | webclient | httpclient | retrofit | volley | ktor-client
date | date-fns | moment moment-js momentjs | dayjs day-js | luxon | temporal
json serialize | jackson | fastjson | gson | moshi
log | slog | logrus | zap | zerolog
log | winston | pino | bunyan | console-log
log | loguru | structlog | print
log | logback | log4j log4j2
chart | echarts | antv g2 | chart-js | d3 | recharts | highcharts | vega | nivo | apexcharts
chart | matplotlib | plotly | seaborn | altair | bokeh | pyecharts | ggplot2
diagram | mermaid | plantuml | draw-io drawio | graphviz | excalidraw | visio | ascii-art
data | pandas | polars | dask | spark pyspark | flink | modin | vaex
model | pytorch torch | tensorflow keras | jax | paddlepaddle paddle 飞桨 | mindspore
experiment | mlflow | wandb weights-biases | tensorboard | neptune
excel | openpyxl | xlsxwriter | easyexcel | poi | xlrd
argument cli | argparse | click | typer | fire
argument cli | commander | yargs | cobra | urfave
async | tokio | async-std | smol
async | asyncio | trio | gevent | threading | multiprocessing
async | rxjava rxswift | coroutine 协程 | combine
inject | hilt dagger | koin
infrastructure | terraform tf | pulumi | cloudformation | cdk | ansible | bicep | opentofu
kubernetes | helm | kustomize
container | docker | podman | containerd
container image | alpine | debian | ubuntu | distroless | centos
deploy | aws | azure | gcp google-cloud gcloud | aliyun 阿里云 | 腾讯云 | vercel | netlify | cloudflare wrangler | heroku | fly-io | github-pages | 华为云 | digitalocean | hetzner | render-com | railway
deploy | kubernetes k8s aws-lambda | docker-compose | swarm | nomad | ecs | serverless lambda | ec2
ci | github-actions | jenkins jenkinsfile | gitlab-ci | circleci | travis | buildkite | drone
repository | github | gitlab | gitee | bitbucket
repository | git | svn | mercurial | jj jujutsu
proxy | nginx | caddy caddyfile | traefik | apache | haproxy | envoy
process | systemd | pm2 | supervisor supervisord | nohup
monitor metric | prometheus | datadog | new-relic | zabbix | cloudwatch | influxdb
monitor error | sentry | bugsnag | rollbar | crashlytics | raygun | honeybadger
monitor trace | jaeger | zipkin | skywalking
registry config | nacos | eureka | consul | zookeeper | etcd | apollo
ticket bug | jira | linear | github-issue | trello | asana | 禅道 | tapd
alert notify | slack | 飞书 feishu lark | 钉钉 dingtalk | 企业微信 企微 wecom | teams | discord | telegram | pagerduty
doc | vitepress | docusaurus | mkdocs | sphinx | vuepress | hugo | jekyll | hexo | gitbook
doc | notion | confluence | 语雀 | obsidian | google-docs | 飞书文档 飞书 | 腾讯文档 | 石墨
doc api | apifox | yapi | swagger openapi | postman
payment | stripe | paypal | braintree | adyen | paddle
auth | auth0 | clerk | keycloak | cognito | nextauth | firebase-auth
auth | spring-security | shiro | sa-token
upload store | oss s3 cos minio object-storage 对象存储 | local-disk 本地磁盘 服务器磁盘 服务器本地 本地目录
registry | official-registry 官方源 | npmmirror 淘宝源 镜像源 清华源 国内源 私服
editor | vim neovim | vscode vs-code | emacs | intellij
shell | bash | zsh | fish | powershell pwsh | posix posix-sh
code | typescript ts | javascript js | python | java | kotlin | golang ^go in-go | rust | swift | objective-c | c++ | ruby | php | c# | bash shell | scala | perl | groovy | lua | gdscript | dart | elixir | haskell | zig | clojure | julia
error | thiserror | snafu | anyhow | eyre
inject | wire | fx | dig
flag | launchdarkly | unleash | flagsmith | growthbook
translate | i18next | lingui | react-intl formatjs | next-intl | vue-i18n
editor | tiptap | quill | slate | lexical | tinymce | ckeditor | wangeditor
map | 高德 amap | 百度地图 | 腾讯地图 | google-maps | mapbox | leaflet
animation | framer-motion | gsap | react-spring | lottie
email | ses | sendgrid | mailgun | postmark | resend
secret | vault | secrets-manager parameter-store | doppler | 1password 1-password | sops
image | glide | coil | picasso | fresco | kingfisher | sdwebimage
route | react-router | tanstack-router | wouter
gateway | kong | apisix | spring-cloud-gateway | zuul
analytics | mixpanel | amplitude | posthog | google-analytics | plausible | 神策 | 友盟 | umami | matomo
build | webpack | vite
build | setuptools | hatchling | flit | poetry
config | dotenv | viper | hydra | dynaconf
template | jinja jinja2 | mako | handlebars | ejs | pug | thymeleaf | freemarker | jsp | velocity
notebook | jupyter | marimo | colab
crawl | scrapy | beautifulsoup bs4 | selenium | playwright
model | openai gpt | anthropic | gemini | deepseek | qwen 通义 | llama
framework | langchain | llamaindex | autogen | crewai
database | pinecone | milvus | qdrant | weaviate | chroma | pgvector | faiss
load-test | jmeter | k6 | locust locustfile | gatling | wrk
style | tachyons | tailwind
graphics | opengl | vulkan | directx | metal | webgpu
compile | gcc | clang | msvc
ui | wpf | winforms | winui | avalonia | maui
dependency | go-mod go-module | vendoring
assertion | assertj | hamcrest | chai
lock | redis redisson | zookeeper | etcd
mock | gomock | mockery | counterfeiter | moq
mock | moq | nsubstitute | fakeiteasy
mock | respx | vcr vcrpy | httpretty
mock | sinon | testdouble
test | xunit | nunit | mstest
test | phpunit | pest | codeception
test | xctest | swift-testing | nimble
test | espresso | appium | detox | maestro
test | bats | shunit2
test data | factory-bot factorybot factory-boy | fixture
coverage | istanbul nyc | c8 | jacoco | cobertura
dependency upgrade | renovate | dependabot
dependency | composer | pear
lint | golangci-lint | staticcheck | revive | golint
lint | checkstyle | pmd | spotbugs | sonarqube
lint | ktlint | detekt
lint | rubocop | standardrb | ^standard
format | gofmt | gofumpt | goimports
format | google-java-format | spotless | palantir
format | clang-format | astyle | uncrustify
format | swiftformat | swift-format
compile | babel | swc | tsc | esbuild
runtime | ts-node | tsx-runner
release | changesets | semantic-release | release-please | standard-version | goreleaser | lerna | release-it
deploy | argocd argo-cd | flux fluxcd | spinnaker
deploy server | gunicorn | uvicorn | uwsgi | hypercorn | waitress
server | tomcat | jetty | undertow | netty
server | puma | unicorn | passenger
backend framework | rails ruby-on-rails | sinatra | hanami
backend framework | egg eggjs | midway | express | koa | nestjs
excel | easyexcel | jxl | poi | hutool | fastexcel
excel | sheetjs | exceljs
pdf | itext | pdfbox | reportlab | weasyprint | wkhtmltopdf | pdfkit
json serialize | serde serde-json | simd-json
json serialize | system-text-json | newtonsoft json-net
json serialize | orjson | ujson | simplejson
json serialize | kotlinx-serialization | gson | moshi
dto | mapstruct | beanutils | modelmapper | dozer | orika
dto | automapper | mapster
date | java-time localdatetime | joda joda-time | simpledateformat java-util-date
date | pendulum | arrow | dateutil
date | chrono | jiff
http request | alamofire | urlsession | moya | afnetworking
http request | reqwest | hyper | ureq
http request | dio | chopper
http request | faraday | httparty
http download | curl | wget | httpie
log | serilog | nlog | log4net
log | slf4j | system-out | commons-logging
log | tracing-crate | env-logger
log | spdlog | glog
log search | elk | loki | splunk | graylog
utility | lodash | ramda | underscore-js | es-toolkit | radash
utility | guava | hutool | commons-lang apache-commons
layout | snapkit | masonry | auto-layout | manual-frame
state | ngrx | ngxs | akita
state | livedata | stateflow
design | mvvm | mvc | mvp | mvi | viper
database | hive | isar | sqflite | drift
database | influxdb | timescaledb | tdengine | questdb
database | neo4j | nebula | janusgraph
database | supabase | firebase | appwrite | pocketbase
store | mmkv | sharedpreferences | datastore
store | keychain | userdefaults
data | dbt | sqlmesh | dataform
data | iceberg | delta-lake | hudi
data | tidyverse dplyr | data-table | base-r
chart | tableau | power-bi | looker | metabase | superset | grafana
model | xgboost | lightgbm | catboost
model | vllm | tgi | ollama | sglang | tensorrt | onnx
optimize | adam adamw | sgd | rmsprop
precision | fp32 float32 | fp16 float16 | bf16 bfloat16 | int8
parse | lxml | beautifulsoup | parsel | regex 正则
image | pillow | opencv cv2 | imagemagick | sharp
segment | jieba 结巴 | hanlp | pkuseg
slide | powerpoint ppt pptx | keynote | beamer | marp | slidev | reveal-js
ui design | figma | sketch | axure | 墨刀 | 蓝湖
citation | zotero | endnote | mendeley | bibtex
doc | jsdoc | tsdoc | typedoc
doc compile | xelatex | pdflatex | lualatex
terminal | tmux | zellij
search file | fd | find-command
browser | chrome chromium | firefox | safari | webkit
rate-limit | sentinel | hystrix | resilience4j
transaction | seata | tcc | saga | xa
workflow-engine | activiti | flowable | camunda
kubernetes | istio | linkerd
kubernetes | minikube | k3s k3d | microk8s
container image | kaniko | buildah | buildkit | jib
registry image | docker-hub dockerhub | ghcr | ecr | harbor | quay
cms | wordpress | strapi | contentful | sanity | ghost
rtos | freertos | zephyr | rt-thread | threadx
contract | hardhat | foundry | truffle
contract | ethers | viem | web3-js
three-d | three-js threejs | babylon | cesium
table component | ag-grid | handsontable | vxe-table
notify | fcm | apns | 极光 jpush | 个推 | onesignal
payment | 支付宝 alipay | 微信支付 wechat-pay
template | erb | haml | slim
template | blade | twig | smarty
json serialize | sonic | jsoniter | encoding-json | easyjson
hook | husky | pre-commit | lefthook | overcommit
cache | caffeine | guava
assertion | standard-library stdlib 标准库 | testify | gomega
ui | pyside pyqt qt pyside6 pyqt5 pyqt6 | tkinter | wxpython | kivy
partition | shardingsphere sharding-jdbc | mycat | vitess
frontend | qiankun | wujie 无界 | micro-app | single-spa | module-federation
environment | nix | vagrant | devcontainer
config | viper | koanf | envconfig
database | pgx | lib-pq
test | munit | scalatest | specs2
test | kotest | junit
test | exunit | espec
test | criterion | divan
build | cargo | bazel
dependency install | bundler | rubygems
game | pygame | arcade | pyglet
ui | streamlit | gradio | dash-app | panel
ui | egui | iced | slint
email template | mjml | react-email
video | ffmpeg | gstreamer
ocr | tesseract | paddleocr | easyocr
doc | quarto | rmarkdown | jupyter-book
monitor | opentelemetry otel | opencensus | opentracing
upload | uppy | dropzone | filepond
drag | dnd-kit | react-dnd | sortablejs
http mock | wiremock | mockserver | hoverfly
secret scan | gitleaks | trufflehog | detect-secrets
build | xcodegen | tuist
deploy | fastlane | codemagic | bitrise
deploy | argocd | kubectl-apply
ssh | paramiko | fabric | asyncssh
websocket | socket-io | sockjs | signalr
format rust | rustfmt
`;

export const STYLE_CHOICES = `
language | english 英文版 英文 英语 | chinese mandarin 中文 汉语 普通话 简体中文 繁体中文 | japanese 日文 日语 | korean 韩文 韩语 | french 法语 法文 | german 德语 德文 | spanish 西班牙语 | portuguese 葡萄牙语 | italian 意大利语 | russian 俄语 | dutch | polish | swedish | turkish | vietnamese | arabic | hindi | 拼音 pinyin
language | simplified 简体 简体中文 | traditional 繁体 繁体中文
spelling | british uk-spelling uk-english 英式 | american us-spelling us-english 美式
indent | tab tab-键 tab-character hard-tab 制表符 | space 空格
quote | single-quote 单引号 | double-quote 双引号
quote | 直角引号 | 弯引号 curly-quote smart-quote | straight-quote 直引号
punctuation | full-width 全角 | half-width 半角
line-ending | lf unix-line-ending | crlf windows-line-ending
encoding | utf-8 utf8 utf8mb4 | gbk gb2312 gb18030 | latin1 latin-1 iso-8859 | utf-16 | shift-jis | big5
name | camelcase 驼峰式 驼峰命名 camel-case lowercamelcase 小驼峰 驼峰 驼峰法 | pascalcase pascal-case uppercamelcase 大驼峰 | snake-case 下划线命名 下划线分隔 underscore 下划线 以下划线 蛇形 蛇形命名 下划线分词 下划线风格 | kebab-case 短横 连字号 烤串 hyphen hyphenated dash-case 中划线 短横线 连字符 横线 | bem | screaming-snake-case upper-snake-case upper-snake
name | uppercase upper-case all-caps capitals 大写 全大写 capitalize capitalise | lowercase lower-case 小写 全小写 all-lowercase
name | singular 单数 | plural 复数 pluralize pluralise
heading | sentence-case | title-case capitalise-every capitalise-each capitalize-every capitalize-each
tense | imperative imperative-mood 祈使 祈使句 | past-tense 过去式 过去时 | present-tense 现在时
voice | active-voice 主动语态 | passive passive-voice 被动语态
person | first-person 第一人称 我们口吻 | second-person 第二人称 | third-person 第三人称
tone | formal 正式的 庄重 严谨 公文 formally impersonal professional 正式语气 书面 书面语 严肃 严肃正式 | casual conversational friendly relaxed breezy 活泼 亲切 随意一点 接地气 casually informal playful slang chatty 口语 口语化 轻松 随和 俏皮
reply | concise one-liner to-the-point minimal-words 简要 简练 精简 短一点 扼要 brief terse short succinct briefly 简洁 简短 精炼 简明 言简意赅 | verbose lengthy long-form in-detail comprehensive step-by-step 详实 细致 长篇大论 事无巨细 充分展开 detailed at-length thorough in-depth exhaustive elaborate 详细 详尽 展开 长篇
reply | prose paragraph 段落 成段 flowing-paragraph full-sentence 连贯段落 | bullet bullet-point bulleted 要点 分点 条目 项目符号 bulleted-list
reply | plain-text 纯文本 纯文字 | markdown
doc | markdown | restructuredtext rst | asciidoc | latex | docx ^word word-document | typst | org-mode
docstring | google-style google | numpy numpydoc | sphinx rest-style
citation | apa | mla | ieee | chicago | gb-t 国标 | harvard
measure | metric-unit kilogram centimeter metre meter metric-system in-metric kilometer celsius 公制 kilometre centimetre kg km cm | imperial feet ounce gallon mile pound fahrenheit inch 英制 lb lbs
style size | rem | px pixel 像素 | rpx | em | vw
color | hex 十六进制 hex-code hex-value | rgb | hsl | oklch
theme | dark dark-mode 深色 暗色 暗黑 | light-theme light-mode 浅色 亮色
time | utc | local-time eastern-time pacific-time local-timezone server-time 本地时区 服务器时区 localtime local-zone 本地时间 当地时间 当地时区 | 北京时间 asia-shanghai cst 东八区 beijing-time
date | iso-8601 年月日 iso yyyy-mm-dd rfc-3339 | mm-dd-yyyy month-first | dd-mm-yyyy day-first | epoch unix-timestamp unix-time 毫秒时间戳 秒级时间戳 时间戳
money | integer cents minor-unit 整数 以分为单位 | float double floating-point 浮点 浮点数 | decimal bigdecimal
round | half-up 四舍五入 | truncate 截断 | half-even banker's 银行家 | round-up 向上取整 | round-down 向下取整
primary-key | uuid uuidv4 uuidv7 guid | auto-increment autoincrement serial bigserial sequential 自增 | snowflake 雪花 雪花算法 | ulid | cuid nanoid | database-sequence 数据库序列
delete | soft-delete deleted-at is-deleted 标记删除 逻辑删除 软删除 软删 | hard-delete physically 真删 彻底删除 permanently 物理删除 硬删除 彻底删掉 彻底删 真正删除 physically-remove
lock | optimistic 乐观锁 | pessimistic for-update 悲观锁
paginate | cursor keyset 游标 | offset page-number 页码 偏移
api | rest restful | graphql | grpc | soap | trpc | dubbo | openfeign feign | thrift | json-rpc
api request | http-post ^post | http-get ^get get-request | http-put ^put
api version | url-path in-the-url in-the-path | accept-header request-header 请求头 | query-string query-parameter 查询参数
update | websocket | sse server-sent-event | polling long-polling 轮询
serialize config | json jsonb | yaml yml | toml | xml | protobuf | ini | properties | avro | msgpack messagepack | csv | parquet | pickle | excel xlsx
image | webp | png | jpeg jpg | avif | svg | gif
auth | jwt | server-session server-side-session session-cookie 服务端-session
token store | cookie httponly | localstorage local-storage | sessionstorage
password hash | bcrypt | argon2 argon2id | scrypt | pbkdf2 | md5 | sha-1 sha1 | sha-256 sha256 | sm3
encrypt | aes | sm4 | des 3des | chacha20
encrypt | rsa | ed25519 | ecdsa | sm2
protocol | https | plain-http
license | mit | apache-2 apache-license apache-2.0 | gpl agpl lgpl gplv3 gplv2 gpl-3 | bsd | mpl | proprietary
merge | squash 压成一个 压缩成一个 squash-merge 压缩合并 压缩提交 | rebase 变基 | merge-commit 普通合并 merge-main no-ff 合并节点 合并提交 git-merge merge-origin
commit-message | conventional-commit 约定式提交 | gitmoji | free-form plain-prose
branch | trunk-based 主干开发 | git-flow gitflow
branch | from-main from-master off-main 从-main 从-master 基于-master 基于-main | from-develop off-develop 从-develop 基于-develop
version | semver semantic-version semantic-versioning 语义化版本 | calver yyyy-mm-dd calendar-based date-based by-date calendar-versioning 日期版本
version dependency | exact-version pinning 写死版本 锁死 pin pinned 精确版本 锁定版本 固定版本 | caret floating-version 浮动版本 range version-range 版本范围 范围版本
module | esm es-module es-modules | commonjs cjs module-exports
import | absolute 绝对引用 absolute-import absolute-path path-alias 绝对路径 绝对导入 别名 | relative 相对引用 relative-import relative-path 相对路径 相对导入
export | named-export 具名导出 命名导出 | default-export export-default 默认导出
component | function-component functional-component 函数组件 函数式组件 | class-component 类组件 class-组件
component | composition-api script-setup 组合式 | options-api 选项式 选项写法
function | arrow-function 箭头函数 | function-declaration function-keyword 函数声明
type | interface | ^type type-alias 类型别名
async | async-await await | then-chain then-链 promise-链 promise-chain | callback completion-handler 回调 | combine | rxjs
call | synchronous synchronously sync 同步 同步执行 | asynchronous asynchronously async 异步
run | parallel simultaneously 同时跑 并发执行 concurrently in-parallel 并行 | sequentially one-by-one in-sequence 依次 逐个 顺序执行 serially one-at-a-time 串行 一个个 挨个
error | throw exception thrown raise 抛 抛出 抛异常 | result-type return-an-error return-errors returning-a-result result-value return-a-result error-code error-value 错误码 返回错误
null | null | undefined
string | f-string | str-format format-call percent-formatting | template-literal 模板字符串 | concatenation concatenate 拼接
path | pathlib | os-path
inject | constructor constructor-injection 构造器 构造函数 构造器注入 | autowired field-injection 字段注入 | setter-injection
design | composition 组合 | inheritance subclass 继承
design | functional-style functional-programming 函数式 | object-oriented oop 面向对象
brace | same-line 跟在行尾 放在行尾 k-r 同一行 不换行 | own-line next-line allman 另起一行 独占一行 单独占一行 单独一行 独立一行 另起行
header | pragma-once | include-guard ifndef
render | ssr server-side-rendering on-the-server server-rendered 服务端渲染 | csr client-side-rendering on-the-client client-side 客户端渲染 | ssg statically-generated 静态生成
route | history-模式 history-mode | hash-模式 hash-mode
route | app-router | pages-router getserversideprops
test | colocate same-directory same-folder 同一目录 同一个目录 放在一起 co-locate colocated next-to alongside beside 同目录 同级 旁边 next-to-the sit-next-to | top-level separate-directory separate-folder 单独目录 独立目录 top-level-directory
directory | by-feature by-domain 按功能 按业务 按领域 | by-layer by-type 按技术分层 按分层 按层 按类型
repository | monorepo one-repo single-repo 单仓 同一个仓库 一个仓库 same-repo same-repository | polyrepo own-repo own-repository separate-repository 独立仓库 multi-repo separate-repo 多仓 单独仓库 各自仓库 单独建仓
design | microservice 微服务 | monolith 单体
endian | big-endian 大端 大端序 高字节在前 网络字节序 | little-endian 小端 小端序 低字节在前
coordinate | wgs-84 wgs84 | gcj-02 gcj02 | bd-09
sort | alphabetical alphabetically 字母序 字母顺序 | by-length 长度
sort | ascending 升序 | descending 降序 倒序
output | stdout 标准输出 | stderr 标准错误
log | structured 结构化 json-log | plain-text free-text 纯文本
log level | debug | info | warn
css | mobile-first 移动优先 min-width | desktop-first 桌面优先 desktop-layout
enum store | as-string 字符串 | tinyint as-integer 数字
sql | xml | annotation 注解
logic | service-layer service-层 service | controller | stored-procedure 存储过程
screen | portrait 竖屏 | landscape 横屏
call | push-based 推模式 | pull-based 拉模式
font | serif 宋体 衬线 | sans-serif 黑体 无衬线 | monospace 等宽 | 楷体 | 微软雅黑
layout | flexbox flex | css-grid grid | float-layout floats ^float 浮动
time | 24-hour-clock 24-hour-time 24-hour-format 24-小时制 | 12-hour-clock ^pm ^am 12-hour-time 12-hour-format am-pm 12-小时制
size | a4 | letter-size
align | left-align left-aligned 左对齐 | centered center-align 居中 | right-align 右对齐 | justified 两端对齐
consistent | strong-consistency 强一致 | eventual-consistency 最终一致
isolation | read-committed 读已提交 | repeatable-read 可重复读 | serializable 可串行化
deploy | blue-green 蓝绿 | rolling rolling-update 滚动发布 滚动更新
list | numbered numbered-list ordered-list 有序列表 编号 | bulleted bullet unordered-list 无序列表
host | self-host self-hosted 本地托管 自托管 自建 | cdn google-fonts
run | manual manually by-hand hand-write hand-written handwritten 手动 手工 手写 人工 手算 | automated auto-generated generated codegen 自动化 自动生成
read | lazy lazy-load lazily on-demand 懒加载 按需加载 延迟加载 按需引入 | eager eagerly preload all-at-startup 预加载 立即加载 全量引入 全量注册 全量导入
error | fail-fast fail-loudly loudly crash 快速失败 | swallow silently quietly 静默 吞掉 悄悄
test | mock stub fake 打桩 模拟 | real 真实 真库
value | hardcode hard-code hardcoded 硬编码 写死 literal | configurable env-var environment-variable config-file 环境变量 配置中心 可配置
ui-text | hardcode hard-code hardcoded 硬编码 写死 literal | translation-file translation-layer i18n translation-key 国际化 语言包
install | global globally system-wide 全局 | project-local per-project virtualenv venv 虚拟环境 项目内
unclear | ask clarify 问 询问 问我 先问 | guess assume best-guess 猜 猜测 假设
task | stop halt 停下 停止 暂停 停下来 | continue carry-on keep-going proceed 继续
dead-code | delete remove 删 删除 删掉 | comment-out comment-it-out commented-out 注释掉
show | diff 差异 changed-lines 改动部分 改动的部分 | whole-file full-file entire-file complete-file 完整文件 整个文件
branch | rebase 变基 | merge-it-into merge-main-into merge-from
parameter | keyword-argument named-argument 关键字参数 命名参数 | positional positional-argument 位置参数
loop | for-loop for-循环 | comprehension 推导式 | foreach
pointer | smart-pointer unique-ptr shared-ptr 智能指针 | raw-pointer 裸指针
variable | ^const ^let | ^var
enum | enum 枚举 | union-type string-union literal-union 联合类型
query | parameterized prepared-statement bind-parameter 参数化 预编译 | concatenate concatenation 拼接
null | ^null 空值 | empty-list empty-array empty-collection 空集合 空列表 空数组 | empty-string 空字符串 空串 | ^optional
log | json jsonb | plain-text free-text logfmt 纯文本
log | stdout 标准输出 | log-file 日志文件 | syslog
comment | line-comment 单行注释 | block-comment 块注释 多行注释
list | dash-bullet hyphen-bullet | asterisk 星号
heading | atx | setext
link | inline-link 行内链接 | reference-style reference-link 引用式链接
citation | footnote 脚注 | endnote 尾注 | in-text author-date 文内引用
address-as | 您 | 称你 用你
digit | numeral arabic-numeral 阿拉伯数字 | spelled-out 汉字数字 中文数字
week | monday 周一 星期一 | tuesday 周二 星期二 | wednesday 周三 星期三 | thursday 周四 星期四 | friday 周五 星期五 | sunday 周日 星期日
money | usd us-dollar 美元 | cny rmb 人民币 | eur 欧元 | gbp 英镑
position | at-the-top top-of 顶部 最上面 最前面 文件开头 newest-first 最上方 文件顶部 | at-the-bottom bottom-of 底部 最下面 最后面 文件末尾 最下方 追加到末尾
position | on-the-left 左侧 左边 | on-the-right 右侧 右边
version | stable lts 稳定版 正式版 | beta prerelease nightly 测试版 预览版
repository | private-repo private-repository 私有仓库 | public-repo public-repository open-source 公开仓库 开源
pr | draft 草稿 | ready-for-review
tag | annotated-tag 附注标签 | lightweight-tag 轻量标签
clone | ssh | https
link-mode | static-link statically statically-linked 静态链接 | dynamic-link dynamically dynamically-linked shared-library 动态链接
state | stateless 无状态 | stateful 有状态 sticky-session 进程内存 in-process-memory
component | controlled 受控 | uncontrolled 非受控
paginate list | infinite-scroll 无限滚动 | paginate pagination 分页 翻页
queue | at-least-once 至少一次投递 | at-most-once 至多一次投递 | exactly-once 精确一次
queue ack | auto-ack auto-commit 自动确认 自动-ack | manual-ack 手动确认
cache | write-through 写穿 | write-back write-behind 回写 | cache-aside 旁路缓存
retry backoff | exponential 指数退避 | fixed-interval fixed-delay 固定间隔
backup | incremental 增量 | full-backup 全量备份
api design | spec-first design-first schema-first contract-first | code-first
database | innodb | myisam
compress | gzip | brotli | zstd | lz4 | snappy | zip | 7z | rar
video | mp4 h264 h-264 | webm vp9 | h265 hevc | av1
color | srgb | cmyk | display-p3
arch | x86 amd64 x86-64 | arm arm64 aarch64
protocol | ipv4 | ipv6
protocol | tcp | udp | quic
protocol | mqtt | coap | amqp | modbus
index | zero-based 从零开始 从-0-开始 0-based zero-indexed | one-based 从-1-开始 1-based one-indexed
csv | comma-separated 逗号分隔 | tab-separated tsv | semicolon-separated 分号分隔
api update | http-put ^put | http-patch ^patch
config | env-var environment-variable 环境变量 | config-file toml yaml ini 配置文件 | config-center 配置中心
component | template 模板 | jsx render-function 渲染函数
animation | css | gsap | framer-motion | javascript
name | lowercase lower-case 小写 全小写 all-lowercase | pascalcase pascal-case 大驼峰 | camelcase camel-case 小驼峰 驼峰 驼峰法 | uppercase all-caps 全大写 capitalize capitalise
color | blue 蓝色 | red-color 红色 | green 绿色 | orange 橙色 | purple 紫色 | yellow 黄色
token send | header request-header authorization-header 请求头 | cookie | query-string query-parameter 查询参数
selector | accessible-role getbyrole | test-id testid data-testid | css-class css-selector | xpath
tenant-isolation | own-database database-per-tenant 独立建库 独立数据库 | shared-database share-one 共用一套
function | class-based | function-based plain-function
position | end-of-the-line end-of-line 行尾 | start-of-the-line start-of-each-line 行首
constant | centralized one-file 集中 | scattered 分散
sign token | asymmetric rs256 es256 非对称 | symmetric hs256 shared-secret 对称
equality | strict-equality === 全等 | loose-equality ==
comma | leading-comma 前置逗号 逗号在前 | trailing-comma 后置逗号
form | reactive-form 响应式表单 | template-driven ngmodel
type | primitive primitive-type 基本类型 基本数据类型 | boxed wrapper-type 包装类型
type variable | explicit-type 显式类型 | ^var type-inference
function | single-exit single-return 单一出口 | early-return guard-clause bail-out 提前返回
range | half-open 左闭右开 | inclusive closed-interval 闭区间
money | 以分为单位 单位是分 单位都是分 in-cents | 以元为单位 单位是元 in-dollars
list | hyphen dash-bullet | asterisk 星号
reader | expert 专家 资深 | beginner novice 新手 初学者 小白 零基础
private-member | hash-private | leading-underscore underscore 下划线
comment | javadoc jsdoc doc-comment | line-comment 单行注释
test | flat 扁平 | nested 嵌套
analytics | opt-in | on-by-default 默认开启
call | client-side 前端 客户端 | server-side 后端 服务端
deploy | by-hand manually 手动 | automatically 自动
sort | newest-first 最新在前 | oldest-first 最早在前
grammar-of | tdd test-first 先写测试 | test-after tests-last 后补测试
reply | code-only 只给代码 | explanation 讲解
`;
