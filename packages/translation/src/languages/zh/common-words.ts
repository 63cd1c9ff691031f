/** Each entry is the name of a meaning in the English list, then its words. */
export const COMMON_WORDS: string = `
if: 如果 若 假如; but: 但 然而 不过; because: 因为 由于; therefore: 因此 所以 于是; or: 或
not: 不 没 无; when: 当; then: 那么 然后; also: 也 还; only: 只 仅; each: 每; all: 所有 全部 都
some: 一些 某; any: 任何 任意; other: 其他 另; same: 相同 同样 同一 一样; both: 双方 两者; between: 之间
before: 之前 以前 先前; after: 之后 以后; now: 现在; here: 这里; always: 总是 始终 永远; still: 仍
again: 再; often: 通常 经常 往往 常常; very: 非常 很; more: 更; less: 少; why: 为何 为什
how: 如何 怎; we: 我们; you: 你 您; can: 可以 能; must: 必须 需要; may: 也许; although: 虽然 尽管
without: 无需; instead: 而不 代替; until: 直到; above: 上面 上述; below: 下面 如下 以下
first: 第一 首先; second: 第二 其次; third: 第三; last: 最后 最终; next: 接下 下一; two: 两 二
three: 三; four: 四; five: 五; six: 六; half: 一半; zero: 零; many: 许多 很多 多个; large: 大
small: 小; high: 高; low: 低; long: 长; short: 短; fast: 快; slow: 慢; new: 新; old: 旧
good: 好; better: 更好 最好 最佳 最优; bad: 差 坏; easy: 容易; hard: 难; simple: 简单
complex: 复杂; different: 不同; similar: 类似 相似; equal: 等于 相等; important: 重要
possible: 可能; general: 一般; special: 特殊; common: 常见; main: 主要; basic: 基本
exact: 精确 恰好 准确; true: 真; false: 假的; wrong: 错 误差; correct: 正确; positive: 正数 正的
negative: 负; left: 左; right: 右; random: 随机; average: 平均 均值; unique: 唯一
example: 例; problem: 问题; question: 提问; answer: 答; solution: 解决 求解; method: 方法
way: 方式; result: 结果; reason: 原因; case: 情况 情形; idea: 想法 思想; concept: 概念
definition: 定义; theory: 理论; theorem: 定理; proof: 证明; rule: 规则; step: 步; part: 部分
type: 类型 种类; form: 形式; structure: 结构; system: 系统; model: 模型; process: 过程
condition: 条件; property: 性质 属性; feature: 特征; information: 信息; data: 数据
number: 数字 数量; value: 值; size: 大小 尺寸; level: 级别 水平; time: 时间; year: 年; day: 天
people: 人们; name: 名; word: 词; language: 语言; text: 文本; page: 页; section: 节
chapter: 章 课; figure: 图; image: 图像 图片; table: 表格 表中; list: 列表; row: 行; column: 列
line: 线; point: 点; cell: 格; set: 集合; group: 组; order: 顺序; space: 空间
direction: 方向; position: 位置; region: 区域; function: 函数; variable: 变量
parameter: 参数; equation: 方程 等式; formula: 公式; matrix: 矩阵; vector: 向量; sum: 加 总和
product: 乘; divide: 除以; linear: 线性; constant: 常数; probability: 概率
distribution: 分布; maximum: 最大; minimum: 最小; optimal: 优化; algorithm: 算法
dimension: 维; weight: 权重; input: 输入; output: 输出; network: 网络; program: 程序 规划
code: 代码; file: 文件; user: 用户; object: 对象 物体; element: 元素; version: 版本
command: 命令; default: 默认; option: 选项; use: 使用 利用; make: 创建 构建; find: 找
show: 显示 展示 所示; see: 看; know: 知道; call: 称 叫; say: 说; give: 给; get: 得到 获得
choose: 选; change: 变化 改变; start: 开始; end: 结束 停止; keep: 保持; try: 尝试; learn: 学习
teach: 训练; study: 研究; understand: 理解; think: 认为; write: 写; read: 读; work: 工作
run: 运行 执行; return: 返回; check: 检查 测试 检验; compute: 计算; compare: 比较; apply: 应用
contain: 包含 包括; increase: 增; reduce: 减 降低; remove: 删 消除 剔除; repeat: 重复
suppose: 假设; consider: 考虑; note: 注意; means: 意味; depend: 取决 依赖; exist: 存在
allow: 允许; avoid: 避免; help: 帮助; want: 想要 希望; expect: 期望 预期; describe: 描述
represent: 表示 代表; provide: 提供; improve: 改进 改善; guarantee: 保证; predict: 预测
game: 博弈 游戏; player: 玩家 参与 局中; strategy: 策略; payoff: 收益 支付; move: 行动; win: 赢
lose: 损失 输掉; cost: 成本 代价; price: 价格; opponent: 对手; equilibrium: 均衡; mix: 混合
pure: 纯; dominate: 优势 占优; saddle: 鞍; play: 玩; round: 回合 轮; coin: 硬币; dice: 骰
card: 牌; fair: 公平; cooperate: 合作; betray: 背叛; confess: 坦白 招供; silent: 沉默
prisoner: 囚 监狱; threat: 威胁; punish: 惩罚; reward: 奖; trust: 信任; agree: 同意 协议
offer: 提议 出价; auction: 拍卖; bet: 赌; vote: 投票; risk: 风险; safe: 安全; guess: 猜
decide: 决定 决策; attack: 攻; defend: 防守 防御; team: 队; ball: 球; war: 战争; rock: 石
paper: 纸; scissors: 剪刀; rational: 理性; money: 钱; pay: 付; buy: 买; sell: 卖
market: 市场; firm: 公司 企业; shop: 商店 店; profit: 利润; tax: 税; cheap: 便宜
expensive: 昂贵; law: 法律 定律; government: 政府; country: 国家; city: 城; world: 世界
history: 历史; century: 世纪; school: 学校; student: 学生; book: 书; author: 作者
friend: 朋友; family: 家庭; child: 孩子 儿童; man: 男; woman: 女; king: 国王; house: 房
door: 门; road: 路; car: 汽车; ship: 船; travel: 旅; machine: 机器; tool: 工具
computer: 电脑; music: 音乐; water: 水; air: 空气; fire: 火; earth: 地球; ground: 地面 土
sun: 太阳; moon: 月球 月亮; star: 星; sea: 海; river: 河; mountain: 山; rain: 雨; wind: 风
light: 光; sound: 声; colour: 颜色; tree: 树; plant: 植物; flower: 花; animal: 动物
bird: 鸟; fish: 鱼; food: 食; eat: 吃; body: 身体; hand: 手; eye: 眼; head: 头; heart: 心脏
blood: 血; health: 健康; disease: 病; life: 生活 生命; die: 死; energy: 能量; force: 力
speed: 速度; heat: 热 暖; cold: 冷; temperature: 温度; degree: 度; distance: 距离
angle: 角; circle: 圆; curve: 曲线; surface: 表面; morning: 早; night: 夜 晚; today: 今天
week: 星期; month: 个月; hour: 小时; minute: 分钟; spring: 春; summer: 夏; autumn: 秋
winter: 冬; north: 北; south: 南; black: 黑 暗; white: 白; green: 绿; blue: 蓝; empty: 空
full: 满; strong: 强; weak: 弱; near: 近; far: 远; inside: 内; outside: 外
together: 一起; side: 边 侧; enough: 足够 够; almost: 几乎; already: 已; nobody: 没人
against: 对抗; while: 期间; open: 打开; send: 发送; receive: 收到 接收; wait: 等待; leave: 留
fall: 落; fly: 飞; cut: 切; break: 破; save: 保存 储存; share: 分享 共享; ask: 问; speak: 谈
hear: 听; remember: 记; forget: 忘; believe: 相信; explain: 解释; measure: 测量
count: 计数; happen: 发生; appear: 出现; reach: 达到; fail: 失败; success: 成功; thank: 感谢 谢
`;
