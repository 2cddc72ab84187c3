"""What the weather look-ups say, in Chinese."""

MESSAGES = {
    # What failed
    "cause.unreachable": "{service}连接不上",
    "cause.timeout": "{service}响应超时",
    "cause.no_time": "{service}未能在时限内查询",
    "cause.down": "{service}服务暂时不可用",
    "cause.busy": "{service}因并发请求过多而限流",
    "cause.rate_limit": "{service}因请求过于频繁而限流",
    "cause.quota": "{service}的调用额度已用完",
    "cause.bad_key": "{service}不接受所用的 API 密钥",
    "cause.refused": "{service}拒绝了请求",
    "cause.garbled": "{service}返回的数据无法解析",
    "cause.oversized": "{service}返回的数据过大",
    "cause.empty": "{service}没有返回有效数据",
    "cause.offline": "当前为离线模式",
    "cause.no_days": "数据源里没有这些日子",
    "cause.no_place": "这个地点没有数据",
    "service": "{name} ",
    "service.US National Weather Service": "美国国家气象局",
    "status": "{cause}（HTTP {status}）",
    "and": "，",
    "minutes.one": "1分钟",
    "minutes": "{n}分钟",
    "hours": "{n}小时",
    "days": "{n}天",
    # Why a day is typical
    "typical": "这是往年同期的情况，不是预报。",
    "too_much_history": "一次要查的历史天气太多，这里改用往年同期的情况；减少地点或天数即可查到实际记录。",
    "beyond_horizon": "目前的预报只到{month}{day}日，之后的日子给出的是往年同期的情况。",
    "months": "1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月",
    "before_records": "历史天气记录从{year}年开始，更早的日子给出的是近年同期的情况。",
    "offline": "当前为离线模式，给出的是往年同期的情况，不是预报。",
    "offline.past": "当前为离线模式，给出的是往年同期的情况，不是当时的实际记录。",
    "outage": "暂时查不到预报：{failure}。没有预报的日子给出的是往年同期的情况，请稍后再试。",
    "outage.gaps": "天气服务缺少其中一些日子的预报，这些日子给出的是往年同期的情况。",
    "outage.past": "暂时查不到历史天气：{failure}。这些日子给出的是往年同期的情况。",
    # How good the figures are
    "fallback": "{failure}，已改用 {source} 的预报。",
    "stale": "{failure}，给出的是{age}前缓存的预报。",
    "rest_of_today": "今天的数据只包含{start:%H:%M}以后的时段。",
    "mountain_rain": "内置气候数据在山区的降水偏多，仅供大致参考。",
    "no_climate": "这个地点没有内置的气候数据，可以试试附近的城镇。",
    # The extras
    "air_unavailable": "暂时查不到空气质量：{failure}。",
    "air_beyond_horizon": "空气质量只能预报未来五天左右，更远的日子暂无数据。",
    "warnings_unavailable": "未能查询官方预警：{failure}。",
    # Places and tool calls
    "geocoded": "“{name}”按在线查到的 {place} 处理（地名来自 GeoNames，经 Open-Meteo 查询）。{other}",
    "geocoded.other": "另有同名地点：{place}。",
    "geocoding_unavailable": "在线地名查询暂时不可用，没能查询“{name}”：{failure}。"
    "请稍后再试，或者告诉我附近较大的城镇或经纬度。",
    "too_many_places": "一次最多能查{most}个地点，这个超出了。",
    "unknown_tool": "没有 {tool} 这个工具，可用的有 {names}。",
    "bad_arguments": "{tool} 的参数是 {names}，须为文本。",
    # For whoever runs the advisor
    "cure.key": "{failure}。请检查 {setting} 及其套餐。",
    "cure.network": "{failure}。请检查网络、代理以及自定义的服务地址。",
    "check.later": "{failure}。请稍后再试。",
    "check.works": "正常。",
    "check": "{result}",
    "check.contact": "{result}该服务要求提供联系方式：请把 ADVISOR_CONTACT 设为你的邮箱或网址。",
    "check.offline": "当前为离线模式，只使用已保存的预报和往年同期数据；"
    "取消 ADVISOR_OFFLINE 即可获取最新预报。",
    "check.cache": "位于 {folder}。",
    "check.cache_unwritable": "无法写入 {folder}，每次运行都要重新获取天气。"
    "请把 ADVISOR_CACHE_DIR 设为其他文件夹。",
}
