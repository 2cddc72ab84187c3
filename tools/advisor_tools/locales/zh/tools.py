"""What the tools say of their arguments."""

MESSAGES = {
    "bad_arguments": "参数有误。{fault} {tool} 的参数有：{names}。",
    "too_many_places": "请给出 1 到 {most} 个地点。",
    "nothing_nearby": "这个范围内没有找到地方，请扩大范围。",
    "unknown_wish": "“{wish}”没法用天气来衡量，未计入。",
    "origin_missing": "请给出出发地，或要搜索的国家、地区。",
}
