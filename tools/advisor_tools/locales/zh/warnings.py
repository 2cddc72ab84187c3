"""What the checks for official warnings say, in Chinese."""

MESSAGES = {
    "warnings_unavailable": "暂时查不到官方预警：{failure}。",
    "warnings_unavailable.stale": "官方预警可能不全：世界气象组织的预警列表未及时更新。",
    "warnings_no_feed": "暂未接入{place}的官方预警，请留意当地气象部门发布的信息。",
    "warnings_unplaced": "{source}对{area}发布了预警，无法确定是否涉及{place}：“{text}”{issued}。",
    "warnings_unplaced.more": "另有{count}条预警无法确定范围。",
    "warnings_terms": "预警信息可能有延迟，各国气象部门的最新预警以 www.meteoalarm.org 为准。",
    "unnamed_area": "未注明的区域",
    "issued": "（{date}{time:%H:%M}发布）",
    "cyclones_unavailable": "暂时查不到热带气旋动态：{failure}。",
    "cyclone_near": "热带气旋{name}{what}。消息来自GDACS，并非官方预警；路径多变，请以当地气象部门为准。",
    "cyclone_near.passing": "可能在{when}从{place}附近经过",
    "cyclone_near.60": "可能在{when}给{place}带来8级左右或更强的大风",
    "cyclone_near.90": "可能在{when}给{place}带来10级以上大风",
    "cyclone_near.120": "可能在{when}给{place}带来12级以上大风",
    "day": "{first}前后",
    "days": "{first}至{last}",
}
