"""The words that tell what a figure means, in the languages that answers are most often written in."""

import re


def _numbered(*lists: str, first: int = 1) -> dict[str, int]:
    return {
        word: number
        for words in lists
        for number, spellings in enumerate(words.split(), start=first)
        for word in spellings.split("/")
    }


def _valued(values: dict[float, str]) -> dict[str, float]:
    return {word: value for value, words in values.items() for word in words.split()}


MONTHS = _numbered(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sept/sep "
    "october/oct november/nov december/dec",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
)
NUMBER_WORDS: dict[str, float] = {
    **_numbered(
        "one/once two/twice three four five six seven eight nine ten eleven twelve/dozen thirteen "
        "fourteen/fortnight fifteen sixteen seventeen eighteen nineteen",
        "eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
        "une deux trois quatre cinq six sept huit neuf dix onze douze",
        "uno dos/dois/duas tres/três cuatro/quatro cinco seis siete/sete ocho/oito nueve/nove diez/dez",
        "één twee drie vier vijf zes zeven acht negen tien",
    ),
    **{
        word: 10 * tens
        for word, tens in _numbered(
            "twenty thirty forty fifty sixty seventy eighty ninety hundred", first=2
        ).items()
    },
    "zero": 0,
}
MULTIPLIERS = _valued(
    {
        1e3: "k thousand tausend tsd mil mille duizend тыс हज़ार हजार",
        1e4: "万 만",
        1e5: "lakh लाख",
        1e6: "m mn mio million millions millionen millón millones milhão milhões miljoen млн",
        1e7: "crore करोड़",
        1e8: "億 亿 억",
        1e9: "b bn billion mrd milliarde milliarden milliard milliards miljard",
    }
)
SECONDS_IN = _valued(
    {
        0.001: "ms millisecond milliseconds millisekunden ミリ秒 毫秒",
        1: "s sec secs second seconds sekunde sekunden seconde secondes seconden segundo segundos 秒",
        60: "min mins minute minutes minuten minuto minutos minuut 分 मिनट",
        3600: "h hr hrs hour hours std stunde stunden heure heures hora horas uur 時間 小时 घंटे",
        86_400: "d day days tag tage tagen jour jours día días dia dias dag dagen 日 天 दिन",
        604_800: "week weeks woche wochen semaine semaines semana semanas weken",
        2_629_800: "month months monat monate monaten mois mes meses mês maand maanden महीने",
        31_557_600: "year years jahr jahre jahren an ans año años ano anos jaar साल",
    }
)
BYTES = _numbered("bytes/b kb/kib/ko mb/mib/mo gb/gib/go tb/tib", first=0)
PERCENT = ("%", "percent", "prozent", "procent", "pct")
CURRENCIES = ("eur", "euro", "euros", "usd", "gbp", "chf", "dollars", "pounds")
# Minutes ahead of UTC. People use some names all year, and some stand for several zones.
ZONES = {
    **dict.fromkeys(("utc", "gmt", "wet"), (0,)),
    **dict.fromkeys(("cet", "mez"), (60,)),
    **dict.fromkeys(("cest", "mesz", "eet"), (120,)),
    "bst": (60,),
    "eest": (180,),
    "ist": (330, 60),
    "sgt": (480,),
    "jst": (540,),
    "kst": (540,),
    "aest": (600,),
    "aedt": (660,),
    "brt": (-180,),
    "est": (-300,),
    "edt": (-240,),
    "et": (-300, -240),
    "cst": (-360, 480),
    "cdt": (-300,),
    "mst": (-420,),
    "mdt": (-360,),
    "pst": (-480,),
    "pdt": (-420,),
    "pt": (-480, -420),
}
ANOTHER_ZONE = re.compile(
    r"\b(utc|gmt|time|eastern|pacific|local|zeit|ortszeit|heure|hora|horário|tijd)\b|時間|时间|समय",
    re.IGNORECASE,
)
# It stands just before a figure.
ROUGHLY = re.compile(
    r"(?:[~≈<>]|約|约|大约|超过|लगभग|करीब"
    r"|\b(?:about|around|roughly|approx\.?|approximately|nearly|almost|over|under|some|than|close to"
    r"|etwa|rund|circa|ca\.|ungefähr|knapp|fast|gut|über|environ|près de|presque|plus de"
    r"|unos|unas|aproximadamente|alrededor de|cerca de|casi|quase|más de|mais de"
    r"|ongeveer|ruim|bijna|zo.n))[\s*$€£¥\[]*$"
)
WORKED_OUT = re.compile(
    r"\b(?:work(?:s|ed)? (?:it |that |this )?out|calculat|comput(?:ed|es)|i count"
    r"|my (?:own )?(?:count|sum|arithmetic|math|estimate)|i estimate|i make\b"
    r"|(?:be|ge|er)rechn|calcul|berekend|uitgerekend)|計算|计算|算出|गणना",
    re.IGNORECASE,
)
# It stands before words that the answer proposes, and does not quote.
PROPOSING = re.compile(
    r"\b(?:could|can|try|suggest\w*|example|e\.g|such as|like|draft|ask|type|reply|send|post"
    r"|search\w*|wording|title|subject|vorschlag|könntest|beispiel|exemple|ejemplo|exemplo)\b",
    re.IGNORECASE,
)
# What a number after these is, is general knowledge.
STANDARDS = (
    "rfc|iso|iec|ieee|utf|sha|aes|rsa|tls|ssl|http|https|pep|soc|pci|gpt|covid|ipv|oauth|ecma|wcag|md|crc|cwe"
)
A_DAY_IN_WORDS = re.compile(
    r"day\b|tomorrow|tonight|night|week|month|\d(st|nd|rd|th)\b|tag\b|morgen|gestern|woche"
    r"|demain|hier|di\b|semaine|mañana|ayer|semana|amanhã|ontem|feira|dag\b|gisteren|[明昨]|曜|周",
    re.IGNORECASE,
)
FRACTIONS = _valued(
    {1 / 2: "half hälfte moitié mitad metade", 1 / 3: "third drittel tiers", 1 / 4: "quarter viertel quart"}
)
