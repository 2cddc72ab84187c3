"""The command line's own messages."""

MESSAGES = {
    "banner": "Travel and weather advisor · 中文也可以\n"
    "Try: Lisbon on Saturday, do I need a jacket?\n"
    "/help lists the commands; Ctrl-D leaves.",
    "help": 'Ask about a place and a time, then follow up: "and Sunday?"\n'
    "  /reset                start a new conversation\n"
    "  /set                  show your settings\n"
    "  /set home PLACE       your default place, or none\n"
    "  /set units VALUE      metric or imperial\n"
    "  /set language VALUE   zh, en or auto\n"
    "  /open FILE            an itinerary, or a kept trip and what has changed\n"
    "  /save FILE            the trip as .trip (to keep), .html (to share), .md, .json or .ics\n"
    "  /quit                 leave, as Ctrl-D does\n"
    "Ctrl-C cancels a question and keeps the conversation.",
    "cancelled": "Cancelled; the conversation is kept.",
    "how_to_leave": "To leave, press Ctrl-D or type /quit.",
    "reset": "Started a new conversation.",
    "unknown_command": "There is no command {name}; /help lists them.",
    "reading": "Reading the question…",
    "loading": "Starting up…",
    "looking_up": "Looking up the weather…",
    "using_tool": "Looking up {what}…",
    "asking_model": "Waiting for the model…",
    "usage": "Model calls: {model_calls} · tokens: {input_tokens} in, {output_tokens} out · "
    "{seconds:.2f} seconds",
    "set_usage": "Use /set home PLACE, /set units metric|imperial or /set language zh|en|auto.",
    "setting_saved": "Saved: {name} is {value}.",
    "setting_outranked": "{variable} is also set by a flag, the environment or .env, "
    "which will win next time.",
    "setting_not_saved": "The change holds for this conversation only.",
    "settings_corrupt": "The settings in {path} cannot be read ({cause}) and were left as they are. "
    "Mend or delete the file.",
    "settings_newer": "The saved settings in {path} come from a newer version and were left as they are. "
    "Upgrade to use them.",
    "bad_setting": "{cause}",
    "dotenv_line": "Line {line} of .env was skipped: write it as NAME=value, the name in capitals.",
    "needs_model": "{flag} has no effect without a model; set OPENAI_API_KEY or OPENAI_BASE_URL.",
    "not_text": "{path} is not text in a known encoding; save it as UTF-8.",
    "too_large": "{path} is over the limit of {limit} MB.",
    "no_file": "There is no file {path}; check its name and folder.",
    "open_usage": "Use /open FILE, with a .csv, .tsv, .xlsx, .md, .txt, .ics or .trip file.",
    "file_busy": "Another program is changing {path}; try again.",
    "cannot_read": "Cannot read {path}: {cause}.",
    "cannot_write": "Cannot write {path}: {cause}.",
    "save_format": "Give a file name that ends in .trip, .html, .md, .json or .ics, such as june.trip.",
    "no_folder": "There is no folder {path}; create it or choose another.",
    "file_exists": "{path} already exists and was left as it is; choose another name.",
    "replace_file": "{path} already exists. Replace it? [y/N] ",
    "nothing_to_save": "Nothing was saved: there is no trip yet. Ask about a place first.",
    "saved": "Saved the trip to {path}.",
    "saved.trip": "Saved the trip to {path}. To see what has changed, open it with /open or --trip.",
    "model": "Model",
    "works": "ok",
    "broken": "FAILED",
    "no_model": "None is set, so the rules write the answers. "
    "To add one, set OPENAI_API_KEY or OPENAI_BASE_URL, and ADVISOR_MODEL.",
    "needs_mcp": "--mcp needs the mcp extra. In the project's clone, run: pip install '.[mcp]'",
}
