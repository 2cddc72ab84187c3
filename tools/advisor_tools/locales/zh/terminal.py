"""The command line's own messages."""

MESSAGES = {
    "banner": "出行天气助手 · English works too\n"
    "试试：下周末去杭州，穿什么？\n"
    "输入 /help 查看命令，按 Ctrl-D 退出。",
    "help": "说出地点和时间即可，也可以接着问，比如“那周日呢？”\n"
    "  /reset                开始新的对话\n"
    "  /set                  查看设置\n"
    "  /set home 地点        默认地点，none 表示不设\n"
    "  /set units 单位       metric（公制）或 imperial（英制）\n"
    "  /set language 语言    zh、en 或 auto（跟随提问）\n"
    "  /open 文件名          打开行程单，或打开保存的行程看看有什么变化\n"
    "  /save 文件名          把行程存为 .trip（下次再看）、.html（分享）、.md、.json 或 .ics\n"
    "  /quit                 退出，也可以按 Ctrl-D\n"
    "按 Ctrl-C 取消当前问题，之前的对话仍会保留。",
    "cancelled": "已取消，之前的对话仍然保留。",
    "how_to_leave": "要退出，请按 Ctrl-D 或输入 /quit。",
    "reset": "已开始新的对话。",
    "unknown_command": "没有 {name} 这个命令，输入 /help 查看。",
    "reading": "正在理解问题…",
    "loading": "正在启动…",
    "looking_up": "正在查询天气…",
    "using_tool": "正在查询 {what}…",
    "asking_model": "正在等待模型回答…",
    "usage": "模型调用 {model_calls} 次 · token 输入 {input_tokens}、输出 {output_tokens} · "
    "用时 {seconds:.2f} 秒",
    "set_usage": "用法：/set home 地点、/set units metric|imperial 或 /set language zh|en|auto。",
    "setting_saved": "已保存：{name} 设为 {value}。",
    "setting_outranked": "命令行参数、环境变量或 .env 里也设置了 {variable}，下次启动时会以那里的为准。",
    "setting_not_saved": "这项修改只在本次对话中有效。",
    "settings_corrupt": "无法读取 {path} 中保存的设置（{cause}），文件未作改动。请修正或删除该文件。",
    "settings_newer": "{path} 中的设置来自更新的版本，文件未作改动。升级后即可使用。",
    "bad_setting": "设置有误：{cause}",
    "dotenv_line": "已跳过 .env 的第 {line} 行：请写成 NAME=value 的形式，名称用大写。",
    "needs_model": "未配置模型时 {flag} 不起作用；请设置 OPENAI_API_KEY 或 OPENAI_BASE_URL。",
    "not_text": "无法识别 {path} 的文字编码，请另存为 UTF-8 文本。",
    "too_large": "{path} 超过了 {limit} MB 的上限。",
    "no_file": "找不到文件 {path}，请检查文件名和位置。",
    "open_usage": "用法：/open 文件名，支持 .csv、.tsv、.xlsx、.md、.txt、.ics 和 .trip。",
    "file_busy": "另一个程序正在修改 {path}，请稍后再试。",
    "cannot_read": "无法读取 {path}：{cause}。",
    "cannot_write": "无法写入 {path}：{cause}。",
    "save_format": "文件名需以 .trip、.html、.md、.json 或 .ics 结尾，例如 june.trip。",
    "no_folder": "文件夹 {path} 不存在，请先创建或换一个位置。",
    "file_exists": "{path} 已存在，未作改动；请换一个文件名。",
    "replace_file": "{path} 已存在，要覆盖吗？[y/N] ",
    "nothing_to_save": "还没有可保存的行程，请先问一个地方的天气。",
    "saved": "行程已保存到 {path}。",
    "saved.trip": "行程已保存到 {path}。以后用 /open 或 --trip 打开，就能看到天气有什么变化。",
    "model": "模型",
    "works": "正常",
    "broken": "故障",
    "no_model": "未配置，回答由规则生成。"
    "如需使用模型，请设置 OPENAI_API_KEY 或 OPENAI_BASE_URL，以及 ADVISOR_MODEL。",
    "needs_mcp": "--mcp 需要安装 mcp 扩展，请在仓库目录下运行：pip install '.[mcp]'",
}
