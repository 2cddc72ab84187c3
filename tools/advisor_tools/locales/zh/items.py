"""Things to pack, in Chinese: the name to show, then other words that travellers use for it."""

MESSAGES = {
    "t_shirt": "短袖|T恤", "long_sleeves": "长袖上衣|长袖", "shorts": "短裤",
    "trousers": "长裤|裤子|牛仔裤", "jacket": "薄外套|外套|夹克",
    "sweater": "抓绒衣或毛衣|抓绒|抓绒衣|毛衣|卫衣", "heavy_coat": "羽绒服|大衣|棉服|厚外套",
    "parka": "加厚长款羽绒服|羽绒服", "thermals": "保暖内衣|秋衣|秋裤|秋衣秋裤",
    "insulated_trousers": "加绒厚裤|棉裤", "gloves": "手套", "scarf": "围巾",
    "balaclava": "防寒面罩|面罩", "mittens": "加厚连指手套", "snow_boots": "雪地靴|靴子",
    "umbrella": "雨伞|伞", "rain_jacket": "雨衣|雨披|冲锋衣", "waterproof_shoes": "防水鞋|雨鞋|雨靴",
    "ice_grips": "防滑冰爪|冰爪", "windbreaker": "防风外套|风衣|冲锋衣", "hand_warmers": "暖宝宝|暖贴",
    "goggles": "护目镜", "sunscreen": "防晒霜|防晒", "sun_hat": "遮阳帽|帽子|太阳帽",
    "sunglasses": "墨镜|太阳镜", "water": "水壶|水杯", "mask": "N95口罩|口罩",
    "hiking_shoes": "防滑登山鞋|登山鞋|徒步鞋", "swimwear": "泳衣|泳裤|泳装", "ski_wear": "雪服雪镜|雪服",
    "helmet": "头盔", "camera_cover": "相机防雨罩", "spare_clothes": "备用衣物",
    "business_wear": "商务装|正装|西装", "formal_wear": "礼服或正装|礼服|正装",
    "smart_shoes": "正装鞋|皮鞋", "laptop": "笔记本电脑|电脑", "tent": "帐篷",
    "sleeping_bag": "睡袋和防潮垫|睡袋", "headlamp": "头灯|手电|手电筒", "repellent": "驱蚊液",
    "flask": "保温杯", "nappies": "纸尿裤和湿巾|纸尿裤|尿不湿", "baby_food": "奶瓶和辅食|奶瓶|奶粉",
    "baby_blanket": "包被|小毯子", "underwear": "内衣裤|内衣|内裤", "socks": "袜子",
    "documents": "证件|身份证|护照", "chargers": "充电器", "toiletries": "洗漱用品",
    "warm_hat": "保暖帽|毛线帽|帽子",
}  # fmt: skip
