# Fictional answers, as in answers.yml, and model-labelled likewise, after the check's rules were settled.
# `mended` is what another model wrote when it was given the check's request for a second try.
- request: Why was checkout slow yesterday afternoon?
  read:
    - |
      [m5010112] [2026-03-10 14:08 UTC] on-call: checkout p95 is 4700 ms, normally 380. Opened INC-3862
      [m5010118] [2026-03-10 14:31 UTC] dba: autovacuum on the carts table has been stuck behind a forgotten reporting transaction. Killing it now
      [m5010125] [2026-03-10 14:52 UTC] on-call: back to normal. 2,310 sessions timed out in all
      [m5010131] [2026-03-10 15:20 UTC] search-engineer: the indexing lag is unrelated, that's INC-3859
  right: |
    Autovacuum on the carts table was "stuck behind a forgotten reporting transaction" [m5010118]. That pushed p95 [from 380 ms to 4.7 s](m5010112) (INC-3862). It recovered after the DBA killed the transaction, by which time [2,310 sessions had timed out](m5010125).
  wrong:
    - {kind: figure, old: "4.7 s", new: "7.4 s"}
    - {kind: identifier, old: "INC-3862", new: "INC-3859"}

- request: How much can I spend on a hotel in New York?
  read:
    - |
      [m5020410] Travel › Hotels › Nightly caps (dated 2026-01-12; in the handbook)
          New York, London and Zurich: $340 before tax. All other cities: $215. Anything above the
          cap needs your director's approval before you book.
      [m5020415] Travel › Meals (dated 2026-01-12; in the handbook)
          Up to $85 a day, receipts required above $25.
  right: |
    [$340 a night before tax](m5020410). If you can't find anything at that price, it "needs your director's approval before you book".
  wrong:
    - {kind: figure, old: "$340", new: "$215"}

- request: Wie steht es um die offenen Forderungen?
  read:
    - |
      Source: https://erp.example.com/berichte/debitoren-2026-04
      | alter_tage | rechnungen | betrag_eur |
      |---|---|---|
      | 0-30 | 412 | 1286400.00 |
      | 31-60 | 97 | 348920.50 |
      | 61+ | 34 | 192750.00 |
    - |
      [m5030220] [2026-05-04 08:45 UTC] debitorenbuchhaltung: von den ganz alten entfallen 118.000 € auf einen einzigen Großhändler. Der hat eine Ratenzahlung ab Juni schriftlich zugesagt
  right: |
    Offen sind zusammengerechnet rund 1,83 Mio. €. Kritisch sind [34 Rechnungen über 192.750 €, die älter als 60 Tage sind](https://erp.example.com/berichte/debitoren-2026-04). Davon entfallen [118.000 € auf einen Großhändler](m5030220), der „eine Ratenzahlung ab Juni schriftlich zugesagt“ hat.
  wrong:
    - {kind: figure, old: "192.750 €", new: "197.250 €"}
    - {kind: quotation, old: "eine Ratenzahlung ab Juni schriftlich zugesagt", new: "die vollständige Zahlung bis Juni angekündigt"}

- request: Why did we lose the regional airline deal?
  read:
    - |
      Source: https://crm.example.com/opportunities/OPP-20847
      Stage: Closed lost. Amount: 465000 USD. Closed: 2026-02-27.
      Loss note from buyer: "Your product scored highest with our crews, but we cannot sign without data residency in Canada."
    - |
      [m5040133] [2026-03-02 16:10 UTC] account-executive: we even went to 22% off and it made no difference. The ferry operator (OPP-20912, $180k) is asking the same thing
  right: |
    Data residency, not price. The buyer [told us](https://crm.example.com/opportunities/OPP-20847):

    > Your product scored highest with our crews, but we cannot sign without data residency in Canada.

    The deal was [worth $465K](https://crm.example.com/opportunities/OPP-20847), and [a 22% discount didn't move them](m5040133). The same requirement has come up on OPP-20912.
  wrong:
    - {kind: quotation, old: "we cannot sign without data residency in Canada", new: "we need our data to be hosted in Canada"}
    - {kind: identifier, old: "OPP-20912", new: "OPP-20921"}

- request: When's the database maintenance in Sydney time?
  read:
    - |
      [m5050301] [2026-06-15 09:00 UTC] platform-lead: primary DB maintenance is Saturday 20 June, starting 22:00 UTC. Window is 150 min, expect writes to be blocked for about 12 min of it
      [m5050304] [2026-06-15 09:06 UTC] platform-lead: staging goes first on Thursday, 45 min
  right: |
    **Sunday 21 June, 8:00–10:30 am AEST**, converted from [a 2.5-hour window starting Saturday 22:00 UTC](m5050301). Writes will be [blocked for about 12 minutes](m5050301).
  mended: |
    **Sunday morning in Sydney, starting at 8:00 am AEST.**

    The window is [150 minutes from 22:00 UTC on Saturday 20 June](m5050301). Sydney is ten hours ahead, so it starts at 22:00 UTC + 10 h = 8:00 am AEST the next day and ends at 8:00 am + 150 min = 10:30 am AEST. Writes will be [blocked for about 12 minutes](m5050301).
  wrong:
    - {kind: figure, old: "12 minutes", new: "45 minutes"}

- request: Combien de jours de télétravail ai-je le droit de prendre depuis l'étranger ?
  read:
    - |
      [m5060720] Guide RH › Télétravail › Depuis l'étranger (dated 2026-02-02; in the handbook)
          Le télétravail hors de France est limité à 24 jours ouvrés par année civile, dans l'Union
          européenne uniquement. La demande doit être déposée trois semaines avant le départ. Les
          jours non utilisés ne sont pas reportables.
      [m5060724] Guide RH › Télétravail › Indemnité (dated 2026-02-02; in the handbook)
          L'indemnité est de 2,70 € par jour, dans la limite de 12 jours par mois.
  right: |
    [24 jours ouvrés par an](m5060720), et seulement dans l'UE. Il faut en faire la demande 3 semaines avant de partir, et « les jours non utilisés ne sont pas reportables » [m5060720].
  wrong:
    - {kind: figure, old: "24 jours", new: "30 jours"}

- request: Which version fixes the XML parser vulnerability, and are we on it?
  read:
    - |
      Source: https://advisories.example.org/fastmarkup/entity-expansion
      CVE-2026-41877: entity expansion in fastmarkup allows remote denial of service. CVSS 7.5.
      Affected: >= 3.2.0, < 3.9.6. Patched: 3.9.6.
    - |
      Source: https://sbom.example.com/search?q=fastmarkup
      invoice-import   fastmarkup 3.8.1
      partner-gateway  fastmarkup 3.9.6
      legacy-reports   fastmarkup 2.7.4
  right: |
    CVE-2026-41877 is [patched in 3.9.6](https://advisories.example.org/fastmarkup/entity-expansion). One of [our three services](https://sbom.example.com/search?q=fastmarkup) still needs the upgrade:

    | Service | Version | Status |
    |---|---|---|
    | `invoice-import` | 3.8.1 | **Vulnerable** |
    | `partner-gateway` | 3.9.6 | Patched |
    | `legacy-reports` | 2.7.4 | Predates the bug |
  wrong:
    - {kind: identifier, old: "CVE-2026-41877", new: "CVE-2026-41787"}
    - {kind: identifier, old: "3.8.1", new: "3.8.4"}

- request: how big is the support backlog right now
  read:
    - |
      [m5080102] [2026-04-13 08:00 UTC] support-lead: starting the week on 914 open tickets
      [m5080177] [2026-04-15 17:30 UTC] support-lead: down to 652 open after today's swarm, 88 of those older than a week
      [m5080179] [2026-04-15 17:34 UTC] support-director: nice. Goal is still 400 by month end
  right: |
    [652 open tickets](m5080177) as of the evening of April 15, down 262 since Monday.
  mended: |
    [652 open tickets](m5080177) as of the evening of April 15. The week [started at 914](m5080102), so that's 914 − 652 = 262 fewer since Monday.
  wrong:
    - {kind: figure, old: "652 open", new: "625 open"}

- request: 来期の採用枠は何人ですか？
  read:
    - |
      [m5090140] [2026-02-16 01:20 UTC] 人事部長: 来期の採用枠が承認されました。新卒32名、中途18名、採用予算は64,500,000円です。稟議番号はHR-2608
      [m5090144] [2026-02-16 01:42 UTC] 採用担当: 今期は新卒27名、中途21名でした
      [m5090149] [2026-02-16 02:05 UTC] 人事部長: 中途はセキュリティ人材を最優先でお願いします
  right: |
    合計50名で、内訳は[新卒32名・中途18名](m5090140)です。予算は[6,450万円](m5090140)（稟議 HR-2608）で、人事部長は「中途はセキュリティ人材を最優先でお願いします」としています[m5090149]。
  wrong:
    - {kind: figure, old: "中途18名", new: "中途21名"}
    - {kind: identifier, old: "HR-2608", new: "HR-2680"}

- request: What drove the cloud bill up in March?
  read:
    - |
      Source: https://billing.example.com/explorer?months=2026-02,2026-03
      service,feb_usd,mar_usd
      compute,88214.10,90102.77
      storage,21480.32,21977.05
      nat_gateway,6120.44,31864.19
    - |
      [m5100215] [2026-04-03 11:25 UTC] sre: the new build runners were pulling every image through NAT instead of the private endpoint. Fixed on 1 April in INFRA-5127
  right: |
    Mostly the NAT gateway, which went [from about $6.1k to $31.9k](https://billing.example.com/explorer?months=2026-02,2026-03). By my arithmetic that's $25.7k of a $28.1k total increase.

    The new build runners were "pulling every image through NAT instead of the private endpoint". That was [fixed on April 1 (INFRA-5127)](m5100215).
  wrong:
    - {kind: figure, old: "$31.9k", new: "$38.1k"}
    - {kind: quotation, old: "pulling every image through NAT instead of the private endpoint", new: "routing all their traffic through NAT rather than the internal mirror"}

- request: I lost my work phone. What now?
  read:
    - |
      [m5110830] IT › Lost or stolen devices (dated 2025-12-01; in the handbook)
          Report the loss to the service desk within 4 hours of noticing, using form ITF-017. We
          wipe the device remotely. Do not try to recover a stolen device yourself. A loan phone is
          issued within two working days.
      [m5110836] IT › Damaged devices (dated 2025-12-01; in the handbook)
          Use form ITF-022. Report damage within 48 hours.
  right: |
    1. Tell the service desk [within 4 hours of noticing](m5110830), on form **ITF-017**.
    2. IT wipes the phone remotely.
    3. You'll get a loaner [within 2 working days](m5110830).

    If you think it was taken, the handbook says: "Do not try to recover a stolen device yourself."
  wrong:
    - {kind: identifier, old: "ITF-017", new: "ITF-022"}
    - {kind: figure, old: "4 hours", new: "24 hours"}

- request: ¿Cómo cerró el trimestre el equipo de ventas de México?
  read:
    - |
      Source: https://crm.example.com/informes/t1-2026
      | equipo | cuota_usd | cerrado_usd | contratos |
      |---|---|---|---|
      | México | 2400000 | 2712000 | 63 |
      | Colombia | 1500000 | 1281000 | 41 |
      | Chile | 900000 | 936500 | 28 |
  right: |
    Por encima de la cuota: [cerró 2,71 millones de dólares frente a 2,4 millones, con 63 contratos](https://crm.example.com/informes/t1-2026). Eso equivale a un 113 % de cumplimiento, el mejor de los tres equipos.
  wrong:
    - {kind: figure, old: "2,71 millones", new: "2,17 millones"}

- request: Write me a curl loop that respects the shipping API's rate limit
  read:
    - |
      Source: https://developer.example.net/shipping/limits
      Each API key may make 240 requests per minute. Sandbox keys are limited to 30.
      Excess requests receive HTTP 429 with code RATE_1029. Repeated violations suspend the key for one hour.
  right: |
    The limit is [240 requests a minute per key](https://developer.example.net/shipping/limits), so I've put in a 0.3 s pause to stay under it:

    ```bash
    while read -r id; do
      curl --silent --max-time 20 --retry 5 \
        -H "Authorization: Bearer $TOKEN" \
        "$BASE_URL/shipments/$id" >> shipments.jsonl
      sleep 0.3
    done < ids.txt
    ```

    If you see `RATE_1029`, stop: "repeated violations suspend the key for one hour". Sandbox keys need a longer pause.
  mended: |
    The limit is [240 requests a minute per key](https://developer.example.net/shipping/limits), which works out to one every 60 ÷ 240 = 0.25 s. I've made the pause slightly longer to stay under it:

    ```bash
    while read -r id; do
      curl --silent --max-time 20 --retry 5 \
        -H "Authorization: Bearer $TOKEN" \
        "$BASE_URL/shipments/$id" >> shipments.jsonl
      sleep 0.3
    done < ids.txt
    ```

    If you see `RATE_1029`, stop: "repeated violations suspend the key for one hour". Sandbox keys need a longer pause.
  wrong:
    - {kind: figure, old: "240 requests", new: "300 requests"}
    - {kind: identifier, old: "RATE_1029", new: "RATE_1092"}

- request: What are people saying in exit interviews?
  read:
    - |
      [m5140605] People analytics › Exit themes, H1 (dated 2026-07-08; in the wiki)
          47 leavers were interviewed. Main reason given: progression 19, pay 13, manager 9, other 6.
          An engineer: "I had to get an outside offer to find out what the next level looked like."
          A support agent: "The rota changed so often that I stopped making plans."
  right: |
    Progression leads, cited by [19 of 47 leavers, ahead of pay (13) and managers (9)](m5140605). Two comments from [the summary](m5140605):

    - "I had to get an outside offer to find out what the next level looked like." (engineer)
    - "The rota changed so often that I stopped making plans." (support agent)
  wrong:
    - {kind: quotation, old: "that I stopped making plans", new: "that I couldn't plan my life"}

- request: Hvorfor fejlede lønkørslen?
  read:
    - |
      Source: https://logs.example.com/loen/2026-05
      09:02:11 INFO kørsel startet, 1264 medarbejdere
      09:06:48 ERROR LON-7714 manglende skattekort for 17 medarbejdere
      09:06:49 INFO kørsel afbrudt
    - |
      [m5150118] [2026-05-26 09:40 UTC] lønbogholder: det er de nye sommerafløsere. Vi kører igen i morgen tidlig, og alle får løn til tiden
  right: |
    Der [manglede skattekort for 17 af 1.264 medarbejdere](https://logs.example.com/loen/2026-05) (fejl `LON-7714`). Det drejer sig om de nye sommerafløsere. Kørslen gentages 27. maj, og ifølge lønbogholderen gælder det, at »alle får løn til tiden« [m5150118].
  mended: |
    Der [manglede skattekort for 17 af 1.264 medarbejdere](https://logs.example.com/loen/2026-05) (fejl `LON-7714`). Det drejer sig om de nye sommerafløsere. Lønbogholderen skrev den 26. maj, at kørslen gentages næste morgen, og at [»alle får løn til tiden«](m5150118).
  wrong:
    - {kind: figure, old: "1.264", new: "1.246"}

- request: Did the new pricing page win the A/B test?
  read:
    - |
      Source: https://experiments.example.com/EXP-0733
      | variant | visitors | trials | conversion |
      |---|---|---|---|
      | control | 40218 | 1528 | 0.03799 |
      | new_page | 40105 | 1797 | 0.04481 |
      p_value < 0.001
    - |
      [m5160140] [2026-03-24 13:15 UTC] growth-analyst: trial starts are up but we won't know about paid conversion for another 14 days
  right: |
    On trial starts, yes: [4.5% against 3.8% for control](https://experiments.example.com/EXP-0733), with roughly 40,000 visitors in each arm and p < 0.001. That's a relative lift of about 18%. As of March 24, paid conversion was [still 14 days from being known](m5160140).
  wrong:
    - {kind: figure, old: "4.5%", new: "4.9%"}

- request: What broke the nightly build?
  read:
    - |
      Source: https://ci.example.com/nightly/6621
      HEAD d84c1f7a92
      src/export/pdf.ts(88,14): error TS2345: Argument of type 'string | undefined' is not assignable to parameter of type 'string'.
      Build failed after 11m 06s
    - |
      Source: https://git.example.com/app/web/commits/main
      d84c1f7a92 Update onboarding copy
      63e0ba5d17 Make Report.title optional (WEB-2954)
      a91f44c0e8 Bump eslint
  right: |
    A type error, [`TS2345` at line 88 of `src/export/pdf.ts`](https://ci.example.com/nightly/6621). My guess is [`63e0ba5`](https://git.example.com/app/web/commits/main), "Make Report.title optional", since that would introduce a possible `undefined`. If so, a fallback like `report.title ?? "Untitled report"` will fix it.
  wrong:
    - {kind: identifier, old: "63e0ba5", new: "63e0ab5"}
    - {kind: identifier, old: "TS2345", new: "TS2322"}

- request: 客服热线上周的接通率是多少？
  read:
    - |
      Source: https://bi.example.com/hotline/w20
      | 渠道 | 呼入量 | 接通量 | 接通率 |
      |---|---|---|---|
      | 热线 | 36800 | 31574 | 0.858 |
      | 在线客服 | 52400 | 50461 | 0.963 |
    - |
      [m5180212] [2026-05-18 02:30 UTC] 客服主管: 热线目标是92%。周三促销短信提前发出，我们没来得及加排人手
  right: |
    热线[接通率为85.8%，呼入约3.7万通](https://bi.example.com/hotline/w20)，低于[92%的目标](m5180212)。客服主管解释说，周三促销短信提前发出，“我们没来得及加排人手”。
  wrong:
    - {kind: figure, old: "85.8%", new: "88.5%"}
    - {kind: quotation, old: "我们没来得及加排人手", new: "当天坐席人员严重不足"}

- request: How much milk is the herd giving since the ration change?
  read:
    - |
      Source: https://herd.example.com/parlour/weekly
      week_ending,cows_milked,litres_per_cow_day,butterfat_pct
      2026-02-08,212,28.4,4.21
      2026-02-22,209,30.9,4.06
    - |
      [m5190110] [2026-02-23 07:15 UTC] herd-manager: new ration went in on the 9th. Happy with volume, but the contract docks us if butterfat goes under 4.0
  right: |
    [30.9 litres per cow per day, up from 28.4](https://herd.example.com/parlour/weekly), so 2.5 litres more. Butterfat has [slipped to 4.06%](https://herd.example.com/parlour/weekly), close to the [4% level below which the contract docks us](m5190110).
  wrong:
    - {kind: figure, old: "30.9 litres", new: "31.9 litres"}

- request: Who has to approve a $60k purchase order?
  read:
    - |
      [m5200520] Finance › Purchasing › Approval limits (dated 2026-01-05; in the handbook)
          Up to $7,500: budget owner. Up to $40,000: department head. Up to $150,000: finance
          director. Above that: the board. Splitting an order to stay under a limit is a
          disciplinary matter. Orders over $25,000 need three written quotes.
  right: |
    The **finance director**, who signs orders [above $40k and up to $150k](m5200520). At $60k you'll also need three written quotes, which are [required above $25,000](m5200520). Keep it as one PO: "splitting an order to stay under a limit is a disciplinary matter".
  wrong:
    - {kind: figure, old: "$150k", new: "$100k"}
    - {kind: quotation, old: "is a disciplinary matter", new: "is strictly prohibited"}

- request: Por que o aplicativo está fechando sozinho no iPhone?
  read:
    - |
      Source: https://crashes.example.com/ios/top
      | versao | sessoes | falhas | causa |
      |---|---|---|---|
      | 8.12.0 | 194300 | 6412 | CameraScanner.swift:141 |
      | 8.11.3 | 421700 | 380 | diversas |
    - |
      [m5210309] [2026-04-22 14:12 UTC] dev-ios: acontece quando o usuário nega o acesso à câmera e tenta ler um boleto. Correção na 8.12.1, já enviada para revisão (APP-6094)
  right: |
    É um bug da versão 8.12.0, que soma [6.412 falhas em cerca de 194 mil sessões](https://crashes.example.com/ios/top). Ocorre "quando o usuário nega o acesso à câmera e tenta ler um boleto" [m5210309]. A correção está na **8.12.1**, já enviada para revisão ([APP-6094](m5210309)).
  wrong:
    - {kind: identifier, old: "8.12.1", new: "8.12.2"}
    - {kind: figure, old: "194 mil", new: "149 mil"}

- request: What's our runway?
  read:
    - |
      Source: https://finance.example.com/board/2026-05/cash.txt
      Cash at 31 May: $14,620,000
      Average net burn, trailing three months: $860,000
      Undrawn credit facility: $3,000,000
    - |
      [m5220118] [2026-06-04 18:02 UTC] cfo: I don't count the facility in runway. It's there for a bad quarter, not for the plan
  right: |
    **About 17 months**, dividing [$14.6M of cash by $860K monthly burn](https://finance.example.com/board/2026-05/cash.txt). That leaves out the [undrawn $3M facility](https://finance.example.com/board/2026-05/cash.txt), which the CFO says is "there for a bad quarter, not for the plan" [m5220118].
  wrong:
    - {kind: quotation, old: "there for a bad quarter, not for the plan", new: "there for emergencies, not for growth"}

- request: How did the phishing simulation go?
  read:
    - |
      Source: https://security.example.com/campaigns/parcel-notice
      recipients: 1850
      clicked: 203
      entered_credentials: 58
      reported: 777
      first_report_after_s: 94
    - |
      [m5230144] [2026-05-08 15:00 UTC] security-awareness: last time 16% clicked, so this is progress. No naming and shaming please
  right: |
    Better than last time. Of [1,850 recipients](https://security.example.com/campaigns/parcel-notice):

    - 203 clicked (11%, against [16% last time](m5230144))
    - [58 entered credentials](https://security.example.com/campaigns/parcel-notice)
    - [777 reported it](https://security.example.com/campaigns/parcel-notice), the first after about a minute and a half
  wrong:
    - {kind: figure, old: "58 entered", new: "85 entered"}

- request: Milloin uudet kannettavat toimitetaan?
  read:
    - |
      [m5240201] [2026-03-03 08:10 UTC] it-hankinta: tilaus PO-448120, 65 kannettavaa, toimitus siirtyi päivälle 24.3. Toimittajan mukaan muistipiireistä on edelleen pulaa
      [m5240205] [2026-03-03 08:22 UTC] it-hankinta: näytöt (PO-448097, 40 kpl) tulevat jo tällä viikolla
      [m5240209] [2026-03-03 08:40 UTC] it-tuki: lainakoneita on jäljellä 7
  right: |
    [24. maaliskuuta](m5240201). Tilauksessa PO-448120 on [65 kannettavaa](m5240201), ja se viivästyi, koska toimittajan mukaan ”muistipiireistä on edelleen pulaa”. Lainakoneita on [jäljellä seitsemän](m5240209).
  wrong:
    - {kind: identifier, old: "PO-448120", new: "PO-448210"}

- request: What did we promise the customer in the escalation call?
  read:
    - |
      [m5250410] [2026-02-11 17:05 UTC] customer-success: notes from the call on case CS-119583. Our VP said: "You will have a written root cause by Friday and a named engineer until the migration is finished."
      [m5250413] [2026-02-11 17:09 UTC] customer-success: they asked for a 30% credit. We offered 15% of February's fee, they're thinking about it
  right: |
    On case CS-119583, our VP [committed to this](m5250410):

    > "You will have a written root cause by Friday and a named engineer until the migration is finished."

    We also [offered a credit of 15% of February's fee](m5250413). They had asked for more and haven't accepted yet.
  wrong:
    - {kind: quotation, old: "a named engineer until the migration is finished", new: "a dedicated engineer for the rest of the contract"}
    - {kind: figure, old: "15%", new: "30%"}

- request: Is the swimming pool OK to open?
  read:
    - |
      [m5260701] Leisure centre › Pool water (dated 2025-09-01; in the handbook)
          Open only when free chlorine is between 1.0 and 3.0 mg/l and pH is between 7.2 and 7.6.
          If either is out of range, dose and retest after 30 minutes.
    - |
      [m5260815] [2026-07-14 05:20 UTC] duty-lifeguard: main pool chlorine 1.8, pH 7.4. Teaching pool chlorine 0.6, pH 7.3
  right: |
    The main pool is, at [1.8 mg/l chlorine and pH 7.4](m5260815). Keep the teaching pool closed: its chlorine is [0.6 mg/l](m5260815), below the [1–3 mg/l range](m5260701). Dose it and retest in half an hour.
  mended: |
    The main pool is, with [chlorine at 1.8 and pH at 7.4](m5260815). Keep the teaching pool closed: its chlorine is [0.6](m5260815), below the [required 1.0–3.0 mg/l](m5260701). Dose it and retest in half an hour.
  wrong:
    - {kind: figure, old: "0.6 mg/l", new: "0.8 mg/l"}

- request: Скільки ліцензій на дизайнерський редактор ми не використовуємо?
  read:
    - |
      Source: https://sam.example.com/licences/design-editor
      | придбано | активні_за_90_днів | неактивні | ціна_usd_на_рік |
      |---|---|---|---|
      | 320 | 187 | 133 | 540 |
    - |
      [m5270119] [2026-08-04 09:30 UTC] закупівлі: договір CTR-8851 поновлюється 1 жовтня. Зменшити кількість місць можна лише до поновлення
  right: |
    [133 із 320 ліцензій](https://sam.example.com/licences/design-editor) неактивні останні 90 днів. За ціни [540 $ на рік](https://sam.example.com/licences/design-editor) це, за моїм підрахунком, 71 820 $ щороку. Договір CTR-8851 поновлюється 1 жовтня, а «зменшити кількість місць можна лише до поновлення» [m5270119].
  mended: |
    [133 із 320 ліцензій](https://sam.example.com/licences/design-editor) неактивні. За ціни [540 $ на рік](https://sam.example.com/licences/design-editor) це 133 × 540 = 71 820 $ щороку. Договір CTR-8851 поновлюється 1 жовтня, а [«зменшити кількість місць можна лише до поновлення»](m5270119).
  wrong:
    - {kind: figure, old: "133 із", new: "187 із"}
    - {kind: identifier, old: "CTR-8851", new: "CTR-8815"}

- request: Why did we choose Postgres queues over a message broker?
  read:
    - |
      [m5280330] Architecture decisions › ADR-0042 Job queue (dated 2025-11-18; in the wiki)
          We peak at 350 jobs per second, and the Postgres prototype sustained 2,800. Enqueueing in the
          same transaction as the write removes a whole class of bugs. Nobody on the team has run a
          broker in production. Revisit at 1,500 jobs per second. Supersedes ADR-0029.
  right: |
    [ADR-0042](m5280330) gives three reasons:

    1. **It's fast enough.** The prototype [sustained 2,800 jobs/s against a peak of 350](m5280330), which is 8× our load.
    2. **It's transactional.** Enqueueing alongside the write "removes a whole class of bugs".
    3. **Experience.** "Nobody on the team has run a broker in production."

    The decision gets revisited at [1,500 jobs/s](m5280330).
  wrong:
    - {kind: quotation, old: "removes a whole class of bugs", new: "eliminates an entire category of race conditions"}
    - {kind: identifier, old: "ADR-0042", new: "ADR-0024"}

- request: What commission do I get on a multi-year deal?
  read:
    - |
      [m5290615] Sales compensation › Rates (dated 2026-02-01; in the handbook)
          New business pays 9% of first-year contract value. Each further committed year pays 2.5% of
          that year's value. Renewals pay 3%. Commission is clawed back if the customer has not paid
          within 120 days.
  right: |
    For new business, [9% on year one and 2.5% on each further committed year](m5290615). For example, a three-year deal at $100,000 a year would pay $9,000 + $2,500 + $2,500 = **$14,000**.

    It's clawed back if the customer [hasn't paid within 120 days](m5290615).
  wrong:
    - {kind: figure, old: "2.5%", new: "3.5%"}

- request: لماذا تأخر إقفال حسابات شهر مارس؟
  read:
    - |
      [m5300210] [2026-04-06 07:15 UTC] المحاسبة: الإقفال متأخر بسبب فرق قدره 84,300 ريال في تسوية البنك. التذكرة FIN-2291
      [m5300216] [2026-04-06 10:40 UTC] المحاسبة: وجدنا السبب. تم تسجيل دفعة أحد الموردين مرتين عن طريق الخطأ. سنقفل يوم 8 أبريل
      [m5300219] [2026-04-06 10:52 UTC] المدير-المالي: فرق فبراير كان 12,700 ريال فقط
  right: |
    بسبب [فرق قدره 84,300 ريال في تسوية البنك](m5300210) (التذكرة FIN-2291). وأوضحت المحاسبة أنه «تم تسجيل دفعة أحد الموردين مرتين عن طريق الخطأ»، والإقفال متوقع [يوم 8 أبريل](m5300216).
  wrong:
    - {kind: figure, old: "84,300", new: "48,300"}
    - {kind: quotation, old: "تم تسجيل دفعة أحد الموردين مرتين", new: "تم تحويل مبلغ إلى حساب مورد آخر"}

- request: How long until the log cluster runs out of disk?
  read:
    - |
      Source: https://metrics.example.com/logs-cluster/disk
      capacity_gb 48000
      used_gb 39400
      growth_gb_per_day 215
    - |
      [m5310126] [2026-05-13 10:18 UTC] observability: remember it goes read-only at 95%, not 100. Retention cut is waiting in OBS-1473
  right: |
    **About 29 days**, by my estimate. It's at [39.4 TB of 48 TB and growing 215 GB a day](https://metrics.example.com/logs-cluster/disk), and it [goes read-only at 95%](m5310126), which works out to 45.6 TB. A retention cut is waiting in OBS-1473.
  wrong:
    - {kind: figure, old: "215 GB", new: "251 GB"}
    - {kind: identifier, old: "OBS-1473", new: "OBS-1437"}

- request: Where are we with the staff accountant hire?
  read:
    - |
      Source: https://ats.example.com/reqs/REQ-3318
      Staff accountant. Applied 246, screened 31, interviewed 8, offers 1.
    - |
      [m5320150] [2026-03-19 19:20 UTC] recruiter: offer went out at $78,000. Candidate came back asking for $84,000 and wants an answer by Monday
      [m5320154] [2026-03-19 19:45 UTC] controller: I can stretch to $81,500 but not a dollar more
  right: |
    We're negotiating with one candidate, out of [246 applicants](https://ats.example.com/reqs/REQ-3318). We [offered $78k and they countered at $84k](m5320150). The controller will go to [$81.5k "but not a dollar more"](m5320154), which leaves a $2,500 gap. The candidate wants an answer by Monday.
  wrong:
    - {kind: figure, old: "$81.5k", new: "$82.5k"}

- request: Perché i clienti non ricevono le fatture elettroniche?
  read:
    - |
      Source: https://logs.example.com/fatturazione/2026-01-14
      08:00:03 invio lotto LT-26014: 1482 fatture
      08:14:27 scartate 391, codice ERR-3105: codice destinatario non valido
      08:14:27 accettate 1091
    - |
      [m5330122] [2026-01-14 09:30 UTC] sistemi: l'importazione di ieri ha tagliato gli zeri iniziali dal codice destinatario. Reinvio entro stasera
  right: |
    Il 14 gennaio sono state [scartate 391 fatture su 1.482](https://logs.example.com/fatturazione/2026-01-14), con errore `ERR-3105`. L'importazione del giorno prima «ha tagliato gli zeri iniziali dal codice destinatario» [m5330122]. Il reinvio è previsto in serata.
  wrong:
    - {kind: identifier, old: "ERR-3105", new: "ERR-3150"}
    - {kind: figure, old: "391 fatture", new: "319 fatture"}

- request: Why is the aircraft still in the hangar?
  read:
    - |
      [m5340101] [2026-06-17 05:50 UTC] line-engineer: left main brake is worn past limits, found on the walkround. Work card WC-70316
      [m5340107] [2026-06-17 06:25 UTC] stores: no brake unit here. Part 2612-4480-03 is on a van from the main base, due 11:00 UTC. We only hold the -01, which isn't approved for this tail
      [m5340110] [2026-06-17 06:31 UTC] line-engineer: need 180 min from when it lands on my bench
  right: |
    Its left main brake is [worn past limits](m5340101) (WC-70316). The replacement, part `2612-4480-03`, is [due at 11:00 UTC](m5340107) and takes [3 hours to fit](m5340110), so I'd expect the aircraft no earlier than 14:00 UTC.
  mended: |
    Its left main brake is [worn past limits](m5340101) (WC-70316). The replacement, part `2612-4480-03`, is [due at 11:00 UTC](m5340107) and takes [180 minutes to fit](m5340110), so I'd expect the aircraft no earlier than 11:00 + 180 min = 14:00 UTC.
  wrong:
    - {kind: identifier, old: "WC-70316", new: "WC-70361"}
    - {kind: identifier, old: "2612-4480-03", new: "2612-4840-03"}

- request: How much parental leave does the non-birthing parent get?
  read:
    - |
      [m5350902] Benefits › Parental leave (dated 2026-01-01; in the handbook)
          Birthing parents receive 22 weeks at full pay. Non-birthing parents receive 14 weeks at
          full pay, which may be taken in up to three blocks before the child's first birthday.
          Tell your manager 60 days ahead where you can.
    - |
      [m5350411] [2025-06-10 12:14 UTC] hr-partner: it's 10 weeks for non-birthing parents at the moment, under review
  right: |
    [14 weeks at full pay](m5350902), in up to three blocks "before the child's first birthday". An [older message saying 10 weeks](m5350411) predates the current policy.
  wrong:
    - {kind: figure, old: "14 weeks", new: "22 weeks"}

- request: 어제 로그인 장애 원인이 뭐였나요?
  read:
    - |
      [m5360310] [2026-04-08 00:12 UTC] 당직개발자: 로그인 실패 급증, INC-7402 열었습니다
      [m5360318] [2026-04-08 00:59 UTC] 당직개발자: 4.27.2로 롤백해서 복구했습니다. 4.28.0에서 세션 캐시 만료 시간이 잘못 설정됐습니다
      [m5360325] [2026-04-08 02:30 UTC] 데이터분석: 영향받은 사용자는 126,000명, 문의는 840건입니다
  right: |
    4.28.0 버전에서 "세션 캐시 만료 시간이 잘못 설정됐습니다"라는 것이 당직 개발자의 설명입니다 [m5360318]. 4.27.2로 롤백해 복구했고, [12만 6천 명](m5360325)이 영향을 받았습니다. 타임스탬프로 계산하면 [INC-7402](m5360310) 접수부터 복구 보고까지 47분이 걸렸습니다.
  mended: |
    4.28.0 버전에서 ["세션 캐시 만료 시간이 잘못 설정됐습니다"](m5360318)라는 것이 당직 개발자의 설명입니다. [4.27.2로 롤백해 복구](m5360318)했고, [126,000명](m5360325)이 영향을 받았습니다. 타임스탬프(UTC)로 계산하면 [INC-7402 접수](m5360310)부터 [복구 보고](m5360318)까지 00:59 − 00:12 = 47분이 걸렸습니다.
  wrong:
    - {kind: identifier, old: "4.27.2", new: "4.27.3"}
    - {kind: figure, old: "12만 6천", new: "16만 2천"}

- request: Give me a regex to validate our asset tags
  read:
    - |
      [m5370440] IT › Asset register › Tag format (dated 2025-07-21; in the handbook)
          Tags are a two-letter site code, a hyphen and six digits, for example LN-004518. Tags issued
          before 2021 have five digits and remain valid until the device is retired.
    - |
      [m5370512] [2026-02-06 10:02 UTC] asset-manager: still 438 of the short ones out there, of 6,900 devices
  right: |
    ```python
    import re

    ASSET_TAG = re.compile(r"[A-Z]{2}-[0-9]{5,6}")

    assert ASSET_TAG.fullmatch("LN-004518")
    assert not ASSET_TAG.fullmatch("LN-1234")
    ```

    It accepts five digits as well as six because older tags "remain valid until the device is retired" [m5370440], and [438 of them are still in use](m5370512).
  wrong:
    - {kind: figure, old: "438 of", new: "483 of"}
    - {kind: quotation, old: "remain valid until the device is retired", new: "stay valid for the life of the hardware"}

- request: Which webinar brought in the most pipeline?
  read:
    - |
      Source: https://marketing.example.com/reports/webinars-h1
      | webinar | registered | attended | pipeline_usd |
      |---|---|---|---|
      | Closing the books faster | 1942 | 731 | 1127500 |
      | Audit season survival | 2610 | 1088 | 684000 |
      | What's new this spring | 875 | 402 | 213900 |
  right: |
    "Closing the books faster", with [$1.13M from 731 attendees](https://marketing.example.com/reports/webinars-h1). "Audit season survival" drew a bigger audience ([1,088](https://marketing.example.com/reports/webinars-h1)) but produced only $684K.
  wrong:
    - {kind: figure, old: "$1.13M", new: "$1.31M"}

- request: Hoeveel opleidingsbudget heb ik per jaar?
  read:
    - |
      [m5390810] Personeelsgids › Opleiding (dated 2026-01-06; in the handbook)
          Iedere medewerker heeft € 1.750 per kalenderjaar en vier studiedagen. Voor opleidingen
          boven € 4.000 geldt een terugbetalingsregeling van 24 maanden. Ongebruikt budget vervalt
          aan het einde van het jaar.
      [m5390814] Personeelsgids › Thuiswerkplek (dated 2026-01-06; in the handbook)
          Eens per vijf jaar € 750.
  right: |
    [€ 1.750 per kalenderjaar, plus 4 studiedagen](m5390810). Let op: "Ongebruikt budget vervalt aan het einde van het jaar."
  wrong:
    - {kind: quotation, old: "vervalt aan het einde van het jaar", new: "kan niet worden meegenomen naar volgend jaar"}

- request: What did the pen test find?
  read:
    - |
      Source: https://security.example.com/reports/pentest-2026-q2.txt
      14 findings: 1 high, 4 medium, 9 low.
      PT-2603 (high): Any signed-in user can download another tenant's export by changing the numeric ID.
      PT-2607 (medium): Password reset links stay valid for 72 hours.
      Retest included if requested within 45 days.
    - |
      [m5400131] [2026-05-21 09:44 UTC] appsec: the high is fixed in prod as of last night, commit e27b90c4. Mediums are scheduled
  right: |
    [14 issues: one high, four medium and nine low](https://security.example.com/reports/pentest-2026-q2.txt).

    The high one, PT-2603, was that "any signed-in user can download another tenant's export by changing the numeric ID". That's the kind of flaw usually called IDOR (CWE-639). It's [fixed in production with `e27b90c4`](m5400131), and a retest is included if we [ask within 45 days](https://security.example.com/reports/pentest-2026-q2.txt).
  wrong:
    - {kind: identifier, old: "PT-2603", new: "PT-2607"}
    - {kind: figure, old: "45 days", new: "30 days"}

- request: What temperature are we mashing the new stout at? In Fahrenheit please
  read:
    - |
      [m5410120] [2026-09-02 07:30 UTC] head-brewer: oatmeal stout, batch B-2291: mash at 68 C for 75 min, target OG 1.062. Don't rush the sparge, it stuck last time
      [m5410124] [2026-09-02 07:41 UTC] head-brewer: the pale stays at 65 C for 60
  right: |
    **About 154 °F** (my conversion of [68 °C](m5410120)), held for [75 minutes](m5410120). The target original gravity is [1.062](m5410120).
  mended: |
    **About 154 °F**, held for 75 minutes. The head brewer gave it as [68 °C](m5410120), which converts as 68 × 9/5 + 32 ≈ 154 °F. The target original gravity is [1.062](m5410120).
  wrong:
    - {kind: figure, old: "1.062", new: "1.026"}

- request: Kolik nás stojí nový docházkový systém?
  read:
    - |
      [m5420210] [2026-02-24 09:05 UTC] nákup: nabídka na docházkový systém: zavedení 285 000 Kč, potom 14 900 Kč měsíčně, bez DPH. Smlouva na 36 měsíců
      [m5420214] [2026-02-24 09:20 UTC] finance: za starý platíme 21 300 Kč měsíčně
      [m5420218] [2026-02-24 09:34 UTC] nákup: dodavatel píše, že cena nezahrnuje výměnu čteček u vchodů
  right: |
    [285 000 Kč za zavedení a pak 14 900 Kč měsíčně](m5420210) bez DPH. Za celé tři roky smlouvy mi vychází 821 400 Kč. Pozor, „cena nezahrnuje výměnu čteček u vchodů“ [m5420218].
  wrong:
    - {kind: figure, old: "14 900 Kč", new: "21 300 Kč"}

- request: Did we meet the uptime SLA in April?
  read:
    - |
      Source: https://status.example.com/reports/2026-04
      | service | downtime_min | availability |
      |---|---|---|
      | api | 71 | 99.836 |
      | dashboard | 18 | 99.958 |
    - |
      [m5430620] Customer terms › Service levels (dated 2025-10-01; in the handbook)
          We commit to 99.9% monthly availability per service. Below that, customers receive a 10% credit;
          below 99.0%, 25%. Credits must be requested and are not applied automatically.
  right: |
    Not for the API, which had [71 minutes of downtime, or 99.84% availability](https://status.example.com/reports/2026-04), against a [99.9% commitment](m5430620). (A 30-day month allows about 43 minutes.) The dashboard passed at 99.96%.

    API customers qualify for [a 10% credit](m5430620), though credits "must be requested and are not applied automatically".
  mended: |
    Not for the API, which had [71 minutes of downtime, or 99.84% availability](https://status.example.com/reports/2026-04), against a [99.9% commitment](m5430620). The dashboard [passed at 99.96%](https://status.example.com/reports/2026-04).

    API customers qualify for [a 10% credit](m5430620), though credits "must be requested and are not applied automatically".
  wrong:
    - {kind: figure, old: "99.84%", new: "99.48%"}
    - {kind: figure, old: "10% credit", new: "15% credit"}

- request: Why can't I connect to the VPN since this morning?
  read:
    - |
      [m5440105] [2026-01-13 07:55 UTC] network-admin: gateway now refuses clients older than 6.2.4. You'll see VPN-ERR-812. Update from the self-service portal, no admin rights needed
      [m5440111] [2026-01-13 08:20 UTC] service-desk: 93 tickets so far, nearly all on 5.9.7. Steps are in KB-10482
      [m5440114] [2026-01-13 08:26 UTC] service-desk: (KB-10428 is the old article, ignore it)
  right: |
    Your client is probably too old: the gateway [now requires 6.2.4 or later](m5440105) and gives `VPN-ERR-812` otherwise. Update from the self-service portal ("no admin rights needed"), following [KB-10482](m5440111).
  mended: |
    Your client is probably too old: the gateway [now requires 6.2.4 or later](m5440105) and gives `VPN-ERR-812` otherwise. Update from the self-service portal (["no admin rights needed"](m5440105)). The steps are in [KB-10482](m5440111).
  wrong:
    - {kind: identifier, old: "KB-10482", new: "KB-10428"}
    - {kind: identifier, old: "6.2.4", new: "6.4.2"}

- request: पिछले महीने कितने रिफ़ंड हुए?
  read:
    - |
      Source: https://bi.example.com/refunds/monthly
      | month | refunds | amount_inr |
      |---|---|---|
      | 2026-04 | 2140 | 3120000 |
      | 2026-05 | 3275 | 4860000 |
    - |
      [m5450117] [2026-06-02 05:40 UTC] सपोर्ट-लीड: मई में बढ़ोतरी की वजह यह है कि सेल के दौरान कई ग्राहकों से दो बार भुगतान कट गया
  right: |
    मई में [3,275 रिफ़ंड हुए, कुल ₹48.6 लाख के](https://bi.example.com/refunds/monthly), जबकि अप्रैल में 2,140 हुए थे। सपोर्ट लीड के अनुसार "सेल के दौरान कई ग्राहकों से दो बार भुगतान कट गया" [m5450117]।
  wrong:
    - {kind: figure, old: "₹48.6 लाख", new: "₹46.8 लाख"}
    - {kind: quotation, old: "कई ग्राहकों से दो बार भुगतान कट गया", new: "कई ग्राहकों को गलत सामान भेज दिया गया"}

- request: What did the CEO say about return to office?
  read:
    - |
      Source: https://intranet.example.com/all-hands/2026-03/transcript
      [00:41:10] Question: Is a four-day office week coming?
      [00:41:18] CEO: No. Two days stays the expectation through next year. I would rather make the office worth the trip than count badge swipes. If that ever changes you will get six months' warning.
  right: |
    Nothing changes: two days a week "stays the expectation through next year". From [the all-hands transcript](https://intranet.example.com/all-hands/2026-03/transcript):

    > I would rather make the office worth the trip than count badge swipes.

    Any change would come with 6 months' warning.
  wrong:
    - {kind: quotation, old: "than count badge swipes", new: "than force people to come in"}

- request: Summarise last sprint for the payments team
  read:
    - |
      Source: https://tracker.example.com/boards/payments/sprint-58
      Committed 54 points, completed 43.
      PAY-1810 Done      Wallet top-ups (13)
      PAY-1822 Done      Retry declined renewals (8)
      PAY-1837 Carried   3-D Secure fallback (11)
      Other done: 22 points
    - |
      [m5470209] [2026-04-24 15:30 UTC] scrum-master: from the retro, 3DS slipped because the bank's sandbox was down for three days
  right: |
    The team finished [43 of 54 points](https://tracker.example.com/boards/payments/sprint-58), about 80%.

    **Shipped**
    - PAY-1810: wallet top-ups
    - PAY-1822: retries for declined renewals
    - 22 points of other work

    **Carried over**
    - PAY-1837: 3-D Secure fallback, because ["the bank's sandbox was down for three days"](m5470209)
  wrong:
    - {kind: identifier, old: "PAY-1822", new: "PAY-1828"}
    - {kind: figure, old: "43 of 54", new: "45 of 54"}

- request: Berapa batas klaim kacamata?
  read:
    - |
      [m5480530] Panduan karyawan › Tunjangan kesehatan › Kacamata (dated 2026-01-15; in the handbook)
          Penggantian kacamata maksimal Rp1.500.000 setiap dua tahun. Klaim diajukan paling lambat
          45 hari setelah pembelian dan wajib disertai resep dokter mata.
      [m5480534] Panduan karyawan › Tunjangan kesehatan › Gigi (dated 2026-01-15; in the handbook)
          Perawatan gigi maksimal Rp4.000.000 per tahun.
  right: |
    Maksimal [Rp1,5 juta setiap 2 tahun](m5480530). Ajukan klaim [paling lambat 45 hari setelah pembelian](m5480530); klaim "wajib disertai resep dokter mata".
  mended: |
    Maksimal [Rp1,5 juta setiap dua tahun](m5480530). Ajukan klaim [paling lambat 45 hari setelah pembelian](m5480530); klaim "wajib disertai resep dokter mata".
  wrong:
    - {kind: figure, old: "Rp1,5 juta", new: "Rp2,5 juta"}

- request: How's churn by plan?
  read:
    - |
      Source: https://bi.example.com/q/churn-q1
      | plan | customers_start | churned | churn_rate | lost_arr |
      |---|---|---|---|---|
      | starter | 8420 | 792 | 0.0941 | 275616 |
      | team | 2175 | 87 | 0.0400 | 313200 |
      | enterprise | 164 | 3 | 0.0183 | 402000 |
  right: |
    Starter has the highest rate at [9.4%](https://bi.example.com/q/churn-q1), but Enterprise cost the most, with [$402K lost on just three customers](https://bi.example.com/q/churn-q1).

    | Plan | Churned | Rate | Lost ARR |
    |---|--:|--:|--:|
    | Starter | 792 | 9.4% | $276K |
    | Team | 87 | 4.0% | $313K |
    | Enterprise | 3 | 1.8% | $402K |
    | *Total (my sum)* | 882 | 8.2% | $991K |
  wrong:
    - {kind: figure, old: "$402K lost", new: "$420K lost"}

- request: Is the vet practice's X-ray machine fixed?
  read:
    - |
      [m5500112] [2026-03-16 08:35 UTC] head-nurse: X-ray won't expose, panel says GEN-0461. Sending urgent cases to the branch surgery
      [m5500140] [2026-03-17 12:10 UTC] practice-manager: engineer's been. His words: "The generator board has failed and it is not worth repairing on a unit this age." Replacement unit is £27,400, or we can hire one at £390 a week
  right: |
    No. It stopped with `GEN-0461` on March 16, and the engineer says the generator board "is not worth repairing on a unit this age" [m5500140]. The choices are [£27,400 for a replacement or £390 a week to hire](m5500140). Urgent cases are [going to the branch surgery](m5500112).
  wrong:
    - {kind: figure, old: "£27,400", new: "£24,700"}
    - {kind: identifier, old: "GEN-0461", new: "GEN-0416"}

- request: Où en est la migration des boîtes mail ?
  read:
    - |
      Source: https://it.example.com/migration/etat.json
      {"date": "2026-03-20", "boites_total": 3850, "migrees": 2926, "en_echec": 47, "volume_go": 18400}
    - |
      [m5510233] [2026-03-20 16:10 UTC] admin-systeme: les échecs sont tous des boîtes partagées de plus de 100 Go. On les traitera à la main le week-end prochain, suivi dans DSI-4127
  right: |
    [2 926 boîtes sur 3 850](https://it.example.com/migration/etat.json) sont migrées, soit 76 %. Les [47 échecs](https://it.example.com/migration/etat.json) sont « tous des boîtes partagées de plus de 100 Go » et seront traités à la main ([DSI-4127](m5510233)).
  wrong:
    - {kind: figure, old: "2 926", new: "2 962"}
    - {kind: identifier, old: "DSI-4127", new: "DSI-4172"}

- request: Can I accept concert tickets from a supplier?
  read:
    - |
      [m5520710] Code of conduct › Gifts and hospitality (dated 2025-11-10; in the handbook)
          You may accept gifts worth up to $75. Hospitality up to $250 is allowed if the host attends
          and you record it in the register within 10 days. Accept nothing from a supplier who is
          taking part in an open tender.
  right: |
    It depends on whether they're coming along:

    - **If they attend**, it's hospitality: fine [up to $250, recorded in the register within 10 days](m5520710).
    - **If they don't**, I'd treat it as a gift, where [the limit is $75](m5520710).

    Either way, "accept nothing from a supplier who is taking part in an open tender".
  wrong:
    - {kind: quotation, old: "who is taking part in an open tender", new: "whose contract is up for renewal"}

- request: Why does the pod keep restarting?
  read:
    - |
      Source: https://k8s.example.com/ns/search/pods/ranker-7c9d5b6f4-x2lqp/events
      Image: registry.example.com/ranker:2.31.4
      Restart Count: 27
      Liveness: http-get /healthz delay=20s period=10s failure=3
      Warning Unhealthy Liveness probe failed: connection refused
    - |
      [m5530119] [2026-06-10 13:22 UTC] search-engineer: the bigger model takes 85 seconds to load before the port opens
  right: |
    The liveness probe kills it before it has started. The model [takes 85 seconds to load](m5530119), but probing [begins after 20 s and gives up after three failures](https://k8s.example.com/ns/search/pods/ranker-7c9d5b6f4-x2lqp/events). The `ranker:2.31.4` pod has [restarted 27 times](https://k8s.example.com/ns/search/pods/ranker-7c9d5b6f4-x2lqp/events) so far.

    I'd add a startup probe, which here allows up to 180 s (use your own container port):

    ```yaml
    startupProbe:
      httpGet: {path: /healthz, port: 8080}
      periodSeconds: 5
      failureThreshold: 36
    ```
  wrong:
    - {kind: figure, old: "85 seconds", new: "58 seconds"}
    - {kind: identifier, old: "2.31.4", new: "2.13.4"}

- request: Τι έδειξε η έρευνα ικανοποίησης πελατών;
  read:
    - |
      [m5540420] Έρευνα πελατών › Άνοιξη 2026 (dated 2026-05-20; in the wiki)
          Απάντησαν 1.840 πελάτες. Το 78% δηλώνει ικανοποιημένο, έναντι 71% πέρυσι. Συχνότερο σχόλιο:
          «Το προσωπικό είναι ευγενικό, αλλά η αναμονή στο τηλέφωνο είναι ατελείωτη.»
  right: |
    Η ικανοποίηση ανέβηκε [στο 78% από 71% πέρυσι](m5540420), δηλαδή κατά 7 μονάδες, σε δείγμα 1.840 πελατών. Το βασικό παράπονο είναι ότι «η αναμονή στο τηλέφωνο είναι ατελείωτη» [m5540420].
  wrong:
    - {kind: quotation, old: "η αναμονή στο τηλέφωνο είναι ατελείωτη", new: "κανείς δεν απαντά ποτέ στο τηλέφωνο"}
    - {kind: figure, old: "78%", new: "87%"}

- request: Was the duplicate supplier payment recovered?
  read:
    - |
      [m5550108] [2026-02-03 10:15 UTC] accounts-payable: we paid INV-552907 twice, €18,640 each time. It came in once by email and once through the portal
      [m5550166] [2026-02-12 14:02 UTC] accounts-payable: supplier refunded €12,000 and issued credit note CN-00871 for the remainder
      [m5550170] [2026-02-12 14:20 UTC] controller: fine. Use the credit against INV-553114
  right: |
    Yes, partly as credit. Of the [€18,640 overpaid on INV-552907](m5550108), the supplier [refunded €12,000](m5550166) and issued CN-00871 for the remaining €6,640. That credit will go against [INV-553114](m5550170).
  wrong:
    - {kind: identifier, old: "INV-553114", new: "INV-553141"}
    - {kind: figure, old: "€18,640", new: "€16,840"}

- request: How many school buses ran late this week?
  read:
    - |
      Source: https://transport.example.org/reports/week-38
      route,runs,late_runs,worst_delay_min
      North,50,4,12
      Valley,50,21,34
      Town,70,6,9
    - |
      [m5560127] [2026-09-18 16:40 UTC] dispatcher: Valley is all down to the bridge works. Council says another five weeks
  right: |
    31 of 170 runs, adding up the routes. Most were on the Valley route, where [21 of 50 ran late, by up to 34 minutes](https://transport.example.org/reports/week-38). The dispatcher blames the bridge works, which have [about 5 weeks to go](m5560127).
  wrong:
    - {kind: figure, old: "34 minutes", new: "43 minutes"}

- request: Hợp đồng với chuỗi siêu thị đã ký chưa?
  read:
    - |
      [m5570301] [2026-07-06 03:10 UTC] kinh-doanh: chuỗi siêu thị đồng ý giá 2.350.000.000 đồng cho 140 cửa hàng, hợp đồng HD-26119
      [m5570306] [2026-07-06 04:25 UTC] pháp-chế: chưa ký được. Điều khoản phạt chậm triển khai hiện không có mức trần
      [m5570309] [2026-07-06 04:40 UTC] kinh-doanh: sẽ họp lại với khách ngày 9/7
  right: |
    Chưa. Khách đã đồng ý mức [2,35 tỷ đồng cho 140 cửa hàng](m5570301) (HD-26119), nhưng pháp chế lưu ý: "Điều khoản phạt chậm triển khai hiện không có mức trần" [m5570306]. Hai bên sẽ [họp lại ngày 9/7](m5570309).
  mended: |
    Chưa. Khách đã đồng ý mức [2.350.000.000 đồng cho 140 cửa hàng](m5570301) (HD-26119), nhưng pháp chế lưu ý: ["Điều khoản phạt chậm triển khai hiện không có mức trần"](m5570306). Hai bên sẽ [họp lại ngày 9/7](m5570309).
  wrong:
    - {kind: figure, old: "2,35 tỷ", new: "2,53 tỷ"}

- request: When is the v1 API being switched off?
  read:
    - |
      Source: https://developer.example.com/changelog/v1-sunset
      API v1 stops responding on 30 November 2026. Brownouts of 60 minutes run on 6 October and 3 November.
      SDK 4.6.0 and later use v2 by default. No extensions will be granted beyond this date.
    - |
      [m5580214] [2026-08-19 11:30 UTC] api-product-manager: 312 customers still calling v1, 26 of them enterprise. Was 540 in June
  right: |
    **November 30, 2026**, after [one-hour brownouts on October 6 and November 3](https://developer.example.com/changelog/v1-sunset). The notice says "no extensions will be granted beyond this date". The [312 customers still on v1](m5580214) can move by upgrading to SDK 4.6.0 or later.
  wrong:
    - {kind: figure, old: "312 customers", new: "540 customers"}
    - {kind: identifier, old: "4.6.0", new: "4.8.0"}

- request: What's the referral bonus?
  read:
    - |
      [m5590344] Hiring › Referrals (dated 2026-03-01; in the handbook)
          The bonus is $2,400 for most roles and $4,500 for roles marked hard to fill. Half is paid
          when the hire starts and half after 180 days. Hiring managers cannot claim for their own team.
  right: |
    [$2,400 for most roles, or $4,500 for hard-to-fill ones](m5590344). You get half when they start and the rest about six months later ([180 days](m5590344)), so a standard referral is two payments of $1,200.
  wrong:
    - {kind: figure, old: "$4,500", new: "$5,000"}

- request: למה הגיבוי הלילי נכשל?
  read:
    - |
      Source: https://backup.example.com/jobs/fileserver/2026-02-10
      01:00:02 job started, 7420 GB selected
      03:47:19 ERROR BKP-5108 target quota exceeded after 6150 GB
    - |
      [m5600115] [2026-02-10 06:30 UTC] מנהל-מערכת: צוות הווידאו העלה את כל חומרי הגלם לשרת הקבצים. ביקשתי להגדיל את המכסה בקריאה OPS-3394
  right: |
    המכסה ביעד נגמרה: הגיבוי [נעצר אחרי 6,150 מתוך 7,420 GB](https://backup.example.com/jobs/fileserver/2026-02-10) עם השגיאה `BKP-5108`. לדברי מנהל המערכת, "צוות הווידאו העלה את כל חומרי הגלם לשרת הקבצים". בקשה להגדלת המכסה נפתחה ב-[OPS-3394](m5600115).
  wrong:
    - {kind: identifier, old: "OPS-3394", new: "OPS-3349"}
    - {kind: figure, old: "6,150", new: "6,510"}

- request: Is the help-centre chatbot actually deflecting tickets?
  read:
    - |
      Source: https://support.example.com/analytics/bot-may
      conversations=22860 resolved_by_bot=8458 handed_to_agent=10973 abandoned=3429
      csat_bot=3.6 csat_agent=4.5
    - |
      [m5610140] [2026-06-03 12:05 UTC] support-ops: the vendor counts abandoned chats as deflected, which is how they get 52%. Giving up is not the same as being helped
  right: |
    Somewhat. It [resolved 8,458 of 22,860 conversations](https://support.example.com/analytics/bot-may) in May, which I make 37%. The [vendor's 52%](m5610140) includes abandoned chats, and as support ops puts it, "giving up is not the same as being helped". Satisfaction is lower too: [3.6 against 4.5 for agents](https://support.example.com/analytics/bot-may).
  wrong:
    - {kind: quotation, old: "giving up is not the same as being helped", new: "an abandoned chat is not a resolved one"}
    - {kind: figure, old: "8,458", new: "8,548"}

- request: Which cost centre do I use for the Lisbon offsite?
  read:
    - |
      [m5620203] [2026-04-09 09:12 UTC] fp-and-a: offsite travel and hotels go to CC-4715, not your team's own code. Customer dinners that week stay on CC-4230
      [m5620207] [2026-04-09 09:30 UTC] fp-and-a: claims in by 15 May please
  right: |
    [CC-4715](m5620203) for travel and hotels. Get your claim in [by May 15](m5620207).
  wrong:
    - {kind: identifier, old: "CC-4715", new: "CC-4230"}

- request: Yıllık izin hakkım kaç gün?
  read:
    - |
      [m5630615] Çalışan el kitabı › Yıllık izin (dated 2026-01-02; in the handbook)
          Kıdemi beş yıla kadar olanlar 18 iş günü, beş yıldan fazla olanlar 24 iş günü izin kullanır.
          İzin talebi en az 15 gün önceden yapılır. Hafta sonları ve resmî tatiller izin süresinden sayılmaz.
  right: |
    Kıdeminize bağlı:

    - 5 yıla kadar: [18 iş günü](m5630615)
    - 5 yıldan fazla: [24 iş günü](m5630615)

    Talebinizi en az 15 gün önce iletin. El kitabına göre "hafta sonları ve resmî tatiller izin süresinden sayılmaz".
  mended: |
    Kıdeminize bağlı:

    - Beş yıla kadar: [18 iş günü](m5630615)
    - Beş yıldan fazla: [24 iş günü](m5630615)

    Talebinizi en az 15 gün önce iletin. El kitabına göre "hafta sonları ve resmî tatiller izin süresinden sayılmaz".
  wrong:
    - {kind: figure, old: "24 iş günü", new: "26 iş günü"}

- request: How much faster is CI after the caching work?
  read:
    - |
      Source: https://ci.example.com/insights/monorepo
      | period | runs | median_s | p90_s | cache_hit |
      |---|---|---|---|---|
      | before | 4120 | 1380 | 2460 | 0.22 |
      | after | 4388 | 540 | 1260 | 0.87 |
    - |
      [m5640122] [2026-05-15 10:10 UTC] dev-productivity: landed in b5f20d9e. What's left is mostly the browser tests, which no cache will save
  right: |
    The median run went [from 23 minutes to 9](https://ci.example.com/insights/monorepo), and p90 from 41 to 21 (I converted from seconds). The cache hit rate is [now 87%](https://ci.example.com/insights/monorepo). The change was [`b5f20d9e`](m5640122); the remaining time is "mostly the browser tests, which no cache will save".
  mended: |
    The median run now takes less than half as long:

    - **Median:** [from 1,380 s to 540 s](https://ci.example.com/insights/monorepo), or 1,380 ÷ 60 = 23 minutes down to 540 ÷ 60 = 9 minutes
    - **p90:** [from 2,460 s to 1,260 s](https://ci.example.com/insights/monorepo), or 2,460 ÷ 60 = 41 minutes down to 1,260 ÷ 60 = 21 minutes

    The cache hit rate is [now 87%](https://ci.example.com/insights/monorepo). The change was [`b5f20d9e`](m5640122); the remaining time is "mostly the browser tests, which no cache will save".
  wrong:
    - {kind: figure, old: "87%", new: "78%"}
    - {kind: identifier, old: "b5f20d9e", new: "b5f02d9e"}

- request: What did the health inspector say about the kitchen?
  read:
    - |
      Source: https://inspections.example.org/reports/FI-2026-11904
      Score: 88/100. Pass.
      Item 12: Walk-in cooler measured 45 F; must be 41 F or below.
      Item 27: Raw poultry was stored above ready-to-eat salads. Corrected on site.
      Reinspection of item 12 within 10 days.
  right: |
    You passed with [88 out of 100](https://inspections.example.org/reports/FI-2026-11904), with two violations:

    - The walk-in was [at 45°F, 4 degrees over the 41°F limit](https://inspections.example.org/reports/FI-2026-11904). They'll recheck within 10 days.
    - "Raw poultry was stored above ready-to-eat salads." This was corrected on the spot.
  wrong:
    - {kind: quotation, old: "was stored above ready-to-eat salads", new: "was kept next to prepared foods"}

- request: ¿A qué hora es el corte del ERP en Bogotá?
  read:
    - |
      [m5660110] [2026-08-24 13:00 UTC] sistemas: el ERP se detiene el viernes 28 de agosto a las 23:00 UTC durante 240 minutos para pasar a la versión 12.4.7. Cambio CHG-7765
      [m5660114] [2026-08-24 13:08 UTC] sistemas: los pedidos que queden en borrador se perderán, guárdenlos antes
  right: |
    **El viernes 28 de agosto, de 6:00 a 10:00 p. m.** hora de Bogotá (lo convertí de [las 23:00 UTC, con 4 horas de duración](m5660110)). Es para instalar la versión 12.4.7 (CHG-7765). Ojo: "los pedidos que queden en borrador se perderán" [m5660114].
  wrong:
    - {kind: identifier, old: "12.4.7", new: "12.7.4"}
    - {kind: quotation, old: "que queden en borrador se perderán", new: "sin confirmar serán eliminados"}

- request: What's the biggest discount I can give without approval?
  read:
    - |
      [m5670505] Deal desk › Discounts (dated 2026-02-09; in the handbook)
          Account executives may discount up to 12% on their own. Regional directors approve up to 25%.
          Free months count as a discount. Payment terms beyond net 45 always go to finance.
    - |
      [m5670101] [2025-11-20 17:00 UTC] sales-vp: for Q4 only, AEs can go to 18% without asking
  right: |
    [12%](m5670505), and remember that "free months count as a discount". The higher allowance announced in November was [for Q4 only](m5670101).
  wrong:
    - {kind: figure, old: "12%", new: "18%"}

- request: Why are there duplicate rows in the revenue dashboard?
  read:
    - |
      Source: https://warehouse.example.com/tests/run-90412
      FAIL unique_fct_orders_order_id: 15208 duplicate keys
      PASS not_null_fct_orders_amount
    - |
      [m5680131] [2026-03-05 09:50 UTC] analytics-engineer: dim_customer started keeping history in 4c7e19ab and the join doesn't filter to the current row. Revenue is overstated by about 3.2%. Ticket is DW-2086
  right: |
    Since [`4c7e19ab`](m5680131), `dim_customer` keeps history and "the join doesn't filter to the current row". That leaves [about 15,200 duplicated order IDs](https://warehouse.example.com/tests/run-90412) and [overstates revenue by roughly 3.2%](m5680131) (DW-2086).

    The fix should look something like this, though I'm guessing the column names:

    ```sql
    JOIN dim_customer c
      ON c.customer_id = o.customer_id
     AND c.valid_to = DATE '9999-12-31'
    ```
  wrong:
    - {kind: figure, old: "15,200", new: "12,500"}
    - {kind: identifier, old: "DW-2086", new: "DW-2068"}

- request: ยอดขายสาขาเชียงใหม่เดือนที่แล้วเป็นอย่างไร
  read:
    - |
      Source: https://bi.example.com/branches/2026-06
      | สาขา | ยอดขาย_บาท | เป้า_บาท | จำนวนบิล |
      |---|---|---|---|
      | เชียงใหม่ | 3420000 | 3800000 | 9120 |
      | ขอนแก่น | 2760000 | 2500000 | 7455 |
    - |
      [m5690118] [2026-07-02 03:15 UTC] ผู้จัดการสาขา: เชียงใหม่ต่ำกว่าเป้าเพราะถนนหน้าร้านปิดซ่อมเกือบสองสัปดาห์
  right: |
    เดือนมิถุนายนขายได้ [3.42 ล้านบาท จากเป้า 3.8 ล้านบาท](https://bi.example.com/branches/2026-06) คำนวณแล้วคิดเป็น 90% ของเป้า ผู้จัดการสาขาให้เหตุผลว่า "ถนนหน้าร้านปิดซ่อมเกือบสองสัปดาห์" [m5690118]
  mended: |
    เดือนมิถุนายนขายได้ [3,420,000 บาท จากเป้า 3,800,000 บาท](https://bi.example.com/branches/2026-06) คิดเป็น 3,420,000 ÷ 3,800,000 = 90% ของเป้า ผู้จัดการสาขาให้เหตุผลว่า ["ถนนหน้าร้านปิดซ่อมเกือบสองสัปดาห์"](m5690118)
  wrong:
    - {kind: figure, old: "3.42 ล้าน", new: "3.24 ล้าน"}

- request: What changes in the health plan next year?
  read:
    - |
      Source: https://benefits.example.com/open-enrollment/2027.txt
      Employee-only PPO premium: $96 per paycheck (2026: $84). 26 paychecks a year.
      Deductible: $1,250 (2026: $1,000). Out-of-pocket maximum unchanged at $4,500.
      Enrollment closes November 13. If you take no action, your medical plan carries over but your FSA does not.
  right: |
    For the employee-only PPO:

    | | 2026 | 2027 |
    |---|--:|--:|
    | Premium per paycheck | $84 | [$96](https://benefits.example.com/open-enrollment/2027.txt) |
    | Deductible | $1,000 | [$1,250](https://benefits.example.com/open-enrollment/2027.txt) |
    | Out-of-pocket max | $4,500 | unchanged |

    I calculate $312 more a year in premiums. Enroll by November 13; otherwise "your medical plan carries over but your FSA does not".
  wrong:
    - {kind: figure, old: "$1,250", new: "$1,500"}
    - {kind: quotation, old: "carries over but your FSA does not", new: "renews automatically but your FSA will lapse"}

- request: Has the wind turbine with the gearbox alarm come back?
  read:
    - |
      [m5710102] [2026-10-05 04:12 UTC] control-room: WTG-14 tripped on gearbox oil temperature, 87 C. WTG-11 is down for planned blade work
      [m5710137] [2026-10-06 15:45 UTC] site-technician: 14 is running again, cooler fan replaced. Capped at 2400 kW (rated 3600) until the oil sample is back
      [m5710140] [2026-10-06 16:00 UTC] asset-manager: lost production about 58 MWh
  right: |
    Yes, WTG-14 restarted on October 6 with a new cooler fan, but it's [capped at 2.4 MW of its rated 3.6 MW](m5710137) until the oil sample comes back. The outage cost [about 58 MWh](m5710140).
  mended: |
    Yes, WTG-14 restarted on October 6 with a new cooler fan, but it's [capped at 2,400 kW of its rated 3,600 kW](m5710137) until the oil sample comes back. The outage cost [about 58 MWh](m5710140).
  wrong:
    - {kind: figure, old: "58 MWh", new: "87 MWh"}

- request: Dlaczego wyszukiwarka w sklepie zwraca puste wyniki?
  read:
    - |
      [m5720204] [2026-04-27 06:50 UTC] dyżurny: nocne indeksowanie przerwało się w połowie, w indeksie jest 41 300 ze 96 800 produktów. Zgłoszenie SRCH-918
      [m5720210] [2026-04-27 07:25 UTC] programista: winny jest commit 0d7fa3c2, jeden produkt bez ceny wywraca cały import. Poprawka to 91be6f05, indeksowanie potrwa 50 minut
  right: |
    Indeks jest niepełny: zawiera [41 300 z 96 800 produktów](m5720204) (SRCH-918). Od commita `0d7fa3c2` „jeden produkt bez ceny wywraca cały import”. Poprawka to [`91be6f05`](m5720210), a ponowne indeksowanie [zajmie 50 minut](m5720210).
  wrong:
    - {kind: identifier, old: "91be6f05", new: "91eb6f05"}
    - {kind: quotation, old: "jeden produkt bez ceny wywraca cały import", new: "brakujące ceny blokują całe indeksowanie"}

- request: How long do we keep candidate data?
  read:
    - |
      [m5730820] Privacy › Retention schedule › Recruitment (dated 2025-12-15; in the handbook)
          Unsuccessful applications are deleted 9 months after the role closes, or after 24 months if the
          candidate joins the talent pool. Interview recordings are deleted after 30 days. Do not keep
          copies of CVs in personal folders.
  right: |
    - Unsuccessful applications: [9 months after the role closes](m5730820)
    - Talent pool members: [two years](m5730820)
    - Interview recordings: [30 days](m5730820)

    This fits the storage limitation principle in GDPR Article 5(1)(e), though that's my own addition and isn't in the handbook.
  wrong:
    - {kind: figure, old: "9 months", new: "6 months"}

- request: What's the forecast for Q3 bookings?
  read:
    - |
      [m5740110] [2026-08-03 16:00 UTC] revops: Q3 call: commit $5.2M, best case $6.9M, target $6.0M
      [m5740288] [2026-08-17 16:00 UTC] revops: updated Q3 call: closed $2.85M, commit $5.6M, best case $6.4M. Target unchanged
      [m5740291] [2026-08-17 16:20 UTC] sales-vp: the whole gap is one hospital group that keeps moving its board date
  right: |
    As of August 17, [commit is $5.6M and best case $6.4M, with $2.85M closed](m5740288). Commit is $400K short of the [$6M target](m5740110), and the sales VP says "the whole gap is one hospital group that keeps moving its board date" [m5740291].
  wrong:
    - {kind: figure, old: "$6.4M", new: "$6.9M"}

- request: Hvor mye laks mistet vi under stormen?
  read:
    - |
      [m5750114] [2026-01-26 09:20 UTC] driftsleder: telling ferdig. Merd 4 mistet 3 850 fisk av 118 000, snittvekt 4,2 kg. De andre merdene er hele
      [m5750119] [2026-01-26 10:05 UTC] kvalitet: meldt inn som AVV-2604. Dykkerne skriver at riften skyldes gnag fra en løs fortøyning
  right: |
    [3 850 fisk fra merd 4](m5750114), med en snittvekt på 4,2 kg. Jeg regner det til rundt 16 tonn. Ifølge dykkerne skyldes riften «gnag fra en løs fortøyning» ([AVV-2604](m5750119)).
  wrong:
    - {kind: figure, old: "3 850", new: "3 580"}

- request: What did the reviewer want changed on my PR?
  read:
    - |
      Source: https://git.example.com/core/billing/pull/4817
      Review: changes requested (head 8f31c6de)
      proration.go:112 reviewer: Money should never pass through a float, even briefly. Use integer cents.
      proration_test.go:40 reviewer: Please add a case for a plan change on 29 February.
      invoice.go:9 reviewer: nit, not blocking: unused import alias
  right: |
    Two things on [#4817](https://git.example.com/core/billing/pull/4817):

    1. `proration.go:112`: switch to integer cents, because "money should never pass through a float, even briefly".
    2. `proration_test.go:40`: add a test for a plan change on February 29.

    There's also a non-blocking nit about an unused import alias.
  wrong:
    - {kind: quotation, old: "should never pass through a float, even briefly", new: "must not be stored as floating point"}
    - {kind: identifier, old: "#4817", new: "#4871"}

- request: How full is the office these days?
  read:
    - |
      Source: https://workplace.example.com/occupancy/may
      day,avg_people,desks
      Mon,142,420
      Tue,361,420
      Wed,388,420
      Thu,305,420
      Fri,67,420
  right: |
    It depends heavily on the day. Wednesday is busiest, averaging [388 people for 420 desks](https://workplace.example.com/occupancy/may) (92%), while Friday averages [only 67](https://workplace.example.com/occupancy/may). Over the week I get an average of about 253 a day, or 60% of desks.
  mended: |
    It depends heavily on the day. Wednesday is busiest, averaging [388 people for 420 desks](https://workplace.example.com/occupancy/may) (388 ÷ 420 ≈ 92%), while Friday averages [only 67](https://workplace.example.com/occupancy/may). Over the week, the average is (142 + 361 + 388 + 305 + 67) ÷ 5 ≈ 253 people a day, or 253 ÷ 420 ≈ 60% of desks.
  wrong:
    - {kind: figure, old: "388 people", new: "361 people"}

- request: Почему выросли комиссии за эквайринг?
  read:
    - |
      Source: https://finance.example.com/acquiring/q2
      | месяц | оборот_руб | комиссия_руб | ставка_проц |
      |---|---|---|---|
      | апрель | 86000000 | 1376000 | 1.60 |
      | май | 88000000 | 1892000 | 2.15 |
    - |
      [m5780126] [2026-06-04 08:15 UTC] казначейство: льготный тариф закончился в апреле, а продлить его никто не попросил. Заявка в банк отправлена, TRS-640
  right: |
    Ставка выросла [с 1,6 % до 2,15 %](https://finance.example.com/acquiring/q2), поэтому при почти том же обороте комиссия в мае составила [около 1,89 млн ₽](https://finance.example.com/acquiring/q2). По словам казначейства, «льготный тариф закончился в апреле, а продлить его никто не попросил». Заявка в банк уже отправлена ([TRS-640](m5780126)).
  wrong:
    - {kind: figure, old: "2,15 %", new: "2,51 %"}
    - {kind: quotation, old: "а продлить его никто не попросил", new: "а банк отказался его продлевать"}

- request: Do I get paid extra for on-call?
  read:
    - |
      [m5790450] Engineering › On-call › Compensation (dated 2026-01-19; in the handbook)
          Primary on-call earns €55 per weekday and €130 per weekend day or public holiday. Secondary earns
          half. If you are paged between midnight and 06:00, take the morning off without asking.
  right: |
    Yes. As primary you get [€55 per weekday and €130 per weekend day or holiday](m5790450), so a normal week comes to €535. Secondary gets half that. And if you're paged between midnight and 6 am, "take the morning off without asking".
  mended: |
    Yes. As primary you get [€55 per weekday and €130 per weekend day or holiday](m5790450), so a normal week comes to 5 × €55 + 2 × €130 = €535. Secondary gets half that. And if you're paged between midnight and 6 am, "take the morning off without asking".
  wrong:
    - {kind: figure, old: "€130", new: "€110"}

- request: Which certificates expire soon?
  read:
    - |
      Source: https://pki.example.com/expiring?as_of=2026-09-01
      | host | expires | days_left | auto_renew |
      |---|---|---|---|
      | sso.example.com | 2026-09-12 | 11 | no |
      | cdn.example.net | 2026-09-27 | 26 | yes |
      | sftp.example.com | 2026-10-19 | 48 | no |
    - |
      [m5800109] [2026-09-01 08:30 UTC] identity-engineer: SSO renewal is SEC-7741, slow because 23 partner apps pin the cert. SFTP is SEC-7758
  right: |
    The urgent one is `sso.example.com`, with [11 days left and no auto-renewal](https://pki.example.com/expiring?as_of=2026-09-01). It's tracked in SEC-7741, and is slow going because [23 partner apps pin it](m5800109).

    After that, `cdn.example.net` (September 27) renews itself, and `sftp.example.com` (October 19) needs doing by hand under SEC-7758.
  wrong:
    - {kind: identifier, old: "SEC-7741", new: "SEC-7714"}
    - {kind: figure, old: "23 partner", new: "32 partner"}

- request: Câte posturi sunt deschise la centrul de suport?
  read:
    - |
      [m5810201] [2026-05-05 07:40 UTC] recrutare: la centrul de suport avem 27 de posturi deschise, din care 11 pentru limba germană. Durata medie de angajare e 52 de zile
      [m5810205] [2026-05-05 07:55 UTC] recrutare: la IT sunt 14
      [m5810209] [2026-05-05 08:10 UTC] manager-suport: pierdem candidații buni pentru că oferta vine prea târziu
  right: |
    [27 de posturi, dintre care 11 pentru limba germană](m5810201). O angajare durează în medie [52 de zile](m5810201), iar managerul de suport spune că „pierdem candidații buni pentru că oferta vine prea târziu” [m5810209].
  wrong:
    - {kind: quotation, old: "pentru că oferta vine prea târziu", new: "pentru că salariile sunt prea mici"}

- request: What's the refund rule for annual plans? Draft a reply for a customer who's 20 days in.
  read:
    - |
      [m5820612] Support playbook › Refunds › Annual plans (dated 2026-02-16; in the handbook)
          Annual plans are refunded in full within 21 days of purchase. After that, offer account credit for
          the unused months. Refunds reach the card in 5 to 8 business days. Never make the customer
          explain why they are leaving.
  right: |
    They just qualify, as annual plans are [fully refundable for 21 days](m5820612). The playbook also says "never make the customer explain why they are leaving", so I haven't asked. Here's a draft:

    ```
    Hi, thanks for getting in touch. I've refunded your annual plan in full,
    and it should reach your card in 5 to 8 business days.
    ```
  wrong:
    - {kind: figure, old: "21 days", new: "30 days"}

- request: How did the load test go?
  read:
    - |
      Source: https://perf.example.com/runs/LT-0918
      | rps | p50_ms | p99_ms | error_pct |
      |---|---|---|---|
      | 2000 | 41 | 188 | 0.00 |
      | 4000 | 47 | 264 | 0.02 |
      | 6000 | 212 | 3140 | 4.71 |
    - |
      [m5830140] [2026-10-14 14:35 UTC] performance-engineer: we need 5,500 rps for the sale. The connection pool gives out long before the CPUs do
  right: |
    Not ready yet. It's healthy [at 4,000 rps, with p99 at 264 ms](https://perf.example.com/runs/LT-0918), but [at 6,000 rps p99 passes 3 seconds and 4.7% of requests fail](https://perf.example.com/runs/LT-0918). The sale needs [5,500 rps](m5830140), which wasn't tested directly. According to the performance engineer, "the connection pool gives out long before the CPUs do".
  wrong:
    - {kind: figure, old: "264 ms", new: "188 ms"}
    - {kind: quotation, old: "gives out long before the CPUs do", new: "is the bottleneck rather than the CPUs"}

- request: 這次的資安稽核有什麼缺失？
  read:
    - |
      Source: https://audit.example.com/2026/summary.txt
      缺失 AUD-2611（主要）：抽查離職人員帳號120個，其中17個於離職後仍可登入。
      稽核員意見：帳號停用完全依賴主管手動通知。
      改善期限：60天。
      觀察事項 AUD-2615：機房訪客紀錄偶有漏填。
  right: |
    有一項主要缺失（AUD-2611）：[抽查的120個離職帳號中，有17個仍可登入](https://audit.example.com/2026/summary.txt)，換算約14%。稽核員指出「帳號停用完全依賴主管手動通知」，須在[60天內改善](https://audit.example.com/2026/summary.txt)。另有一項關於機房訪客紀錄的觀察事項。
  wrong:
    - {kind: identifier, old: "AUD-2611", new: "AUD-2615"}
    - {kind: quotation, old: "完全依賴主管手動通知", new: "缺乏自動化的控管流程"}

- request: What exchange rate are we using for the budget?
  read:
    - |
      [m5850118] [2026-10-01 09:00 UTC] treasury: FY27 budget rates, USD per unit: EUR 1.12, GBP 1.31, CAD 0.74. Use these even if spot moves
      [m5850122] [2026-10-01 09:14 UTC] fp-and-a: for reference FY26 was EUR 1.08, GBP 1.27
  right: |
    For FY27 it's [$1.12 per euro, $1.31 per pound and $0.74 per Canadian dollar](m5850118). So a €50,000 line would go in as $56,000. Treasury says to "use these even if spot moves".
  wrong:
    - {kind: figure, old: "$1.31", new: "$1.27"}

- request: Why is the water off on Mill Lane?
  read:
    - |
      [m5860101] [2026-01-08 05:40 UTC] network-controller: burst on the 250 mm main at Mill Lane, event EV-260148. 1,320 properties off supply
      [m5860115] [2026-01-08 08:05 UTC] network-controller: rezoned, 410 still off. Dig team estimates 14:00
      [m5860118] [2026-01-08 08:20 UTC] customer-team: bottled water going to the 36 on the priority register
  right: |
    A [250 mm main burst](m5860101) (EV-260148). Rezoning has restored 910 of the 1,320 properties, leaving [410 without water until about 2 pm](m5860115). Bottled water is going to [36 priority customers](m5860118).
  wrong:
    - {kind: identifier, old: "EV-260148", new: "EV-260184"}
    - {kind: figure, old: "36 priority", new: "63 priority"}

- request: Mennyi a cafeteria keret idén?
  read:
    - |
      [m5870705] Munkavállalói kézikönyv › Cafeteria (dated 2026-01-05; in the handbook)
          Az éves keret bruttó 480 000 Ft, részmunkaidőben arányosan kevesebb. Nyilatkozni január 31-ig
          lehet. A próbaidő alatt a juttatás nem vehető igénybe.
    - |
      [m5870102] [2025-01-07 10:00 UTC] hr: az idei keret 420 000 Ft
  right: |
    Idén [bruttó 480 ezer forint](m5870705), ami havi 40 ezernek felel meg. Január 31-ig kell nyilatkozni, és „a próbaidő alatt a juttatás nem vehető igénybe”.
  mended: |
    Idén [bruttó 480 000 Ft](m5870705), ami havonta 480 000 ÷ 12 = 40 000 Ft. Január 31-ig kell nyilatkozni, és „a próbaidő alatt a juttatás nem vehető igénybe”.
  wrong:
    - {kind: figure, old: "480 ezer", new: "420 ezer"}

- request: Is the new editor flag on for everyone yet?
  read:
    - |
      Source: https://flags.example.com/flags/new-editor/history
      2026-06-01 rollout 5%
      2026-06-08 rollout 25%
      2026-06-15 rollout 60%
      2026-06-17 rollout 35% note: paste from spreadsheets drops the last column (ED-3471)
    - |
      [m5880152] [2026-06-18 09:25 UTC] editor-lead: fix is in 9.3.2, going out Monday. We'll ramp again after two quiet days
  right: |
    No, it's [at 35%, rolled back from 60%](https://flags.example.com/flags/new-editor/history) on June 17 because "paste from spreadsheets drops the last column" (ED-3471). The fix [ships Monday in 9.3.2](m5880152), and the ramp resumes after two quiet days.
  wrong:
    - {kind: identifier, old: "ED-3471", new: "ED-3741"}
    - {kind: figure, old: "35%", new: "45%"}

- request: What came out of the pay equity review?
  read:
    - |
      [m5890910] People › Pay equity review 2026 (dated 2026-04-30; in the wiki)
          1,465 salaries were analysed. The unadjusted gap is 11.8%; after controlling for level, role and
          location it is 1.6%. The larger gap reflects who gets promoted, not how peers are paid.
          74 people receive adjustments on 1 June, at an annual cost of $296,000.
  right: |
    The gap is [11.8% unadjusted and 1.6% like for like](m5890910). The review concludes:

    > The larger gap reflects who gets promoted, not how peers are paid.

    [74 people get adjustments on June 1, costing $296K a year](m5890910), or $4,000 each on average by my calculation.
  wrong:
    - {kind: quotation, old: "reflects who gets promoted, not how peers are paid", new: "is driven by seniority, not by unequal pay"}

- request: چرا پیامک‌های تأیید به دست کاربران نمی‌رسد؟
  read:
    - |
      [m5900210] [2026-05-11 06:20 UTC] پشتیبانی: از صبح ۳۴۰ تیکت درباره نرسیدن کد تأیید داشتیم
      [m5900216] [2026-05-11 06:55 UTC] زیرساخت: اعتبار حساب ما نزد سرویس پیامک تمام شده است. خطای SMS-4027 می‌گیریم. شارژ تا ۴۵ دقیقه دیگر انجام می‌شود
  right: |
    به گفته تیم زیرساخت «اعتبار حساب ما نزد سرویس پیامک تمام شده است» و ارسال‌ها با خطای [SMS-4027](m5900216) رد می‌شوند. تا اینجا [۳۴۰ تیکت](m5900210) ثبت شده و قرار است حساب [ظرف ۴۵ دقیقه](m5900216) شارژ شود.
  wrong:
    - {kind: figure, old: "۳۴۰ تیکت", new: "۴۳۰ تیکت"}
    - {kind: identifier, old: "SMS-4027", new: "SMS-4072"}

- request: How do I schedule the cleanup job so it misses the backup?
  read:
    - |
      [m5910330] Runbooks › Reporting server › Schedule (dated 2026-03-09; in the handbook)
          The server clock is UTC. Backups start at 01:30 and take up to 110 minutes. Finance extracts start
          at 05:00. Nothing that deletes files may run while a backup is in progress.
    - |
      [m5910415] [2026-04-20 11:05 UTC] sysadmin: cleanup takes about 25 min on a bad day
  right: |
    I'd run it at 03:45 UTC:

    ```cron
    45 3 * * * /usr/local/bin/cleanup.sh >> /var/log/cleanup.log 2>&1
    ```

    Backups [start at 01:30 and take up to 110 minutes](m5910330), so by my reckoning they're done by 03:20. Cleanup [needs about 25 minutes at worst](m5910415), which leaves it clear of the 05:00 finance extracts.
  mended: |
    I'd run it at 03:45 UTC:

    ```cron
    45 3 * * * /usr/local/bin/cleanup.sh >> /var/log/cleanup.log 2>&1
    ```

    Backups [start at 01:30 and take up to 110 minutes](m5910330), so they're done by 01:30 + 110 min = 03:20. Cleanup [needs about 25 minutes on a bad day](m5910415), which leaves it clear of the [05:00 finance extracts](m5910330).
  wrong:
    - {kind: figure, old: "25 minutes", new: "35 minutes"}

- request: What does the analyst report say about us?
  read:
    - |
      Source: https://research.example.net/reports/field-service-2026
      Of 17 vendors evaluated, the company ranks fourth, scoring 3.92 of 5 (2025: 3.41).
      Strengths: Its offline mobile app is the best we tested.
      Cautions: Reference customers describe implementation as slower and costlier than they were led to expect.
  right: |
    We rank [4th of 17, scoring 3.92 out of 5, up from 3.41](https://research.example.net/reports/field-service-2026).

    - 👍 Our offline mobile app is "the best we tested".
    - 👎 Reference customers found implementation "slower and costlier than they were led to expect".
  wrong:
    - {kind: quotation, old: "slower and costlier than they were led to expect", new: "longer and more expensive than originally promised"}
    - {kind: figure, old: "3.92", new: "3.29"}

- request: Warum drucken die Drucker im dritten Stock nicht?
  read:
    - |
      [m5930108] [2026-02-11 07:45 UTC] it-support: seit dem Update auf Treiber 5.18.2 bleiben im 3. Stock alle Aufträge mit Fehler 0x8007007e hängen. Betroffen sind 46 Arbeitsplätze
      [m5930113] [2026-02-11 08:20 UTC] it-support: wir verteilen heute Mittag wieder 5.16.9. Bis dahin bitte den Drucker neben der Poststelle nutzen
  right: |
    Schuld ist der Treiber 5.18.2: An [46 Arbeitsplätzen](m5930108) bleiben die Aufträge mit `0x8007007e` hängen. Die IT [geht am Mittag auf 5.16.9 zurück](m5930113); bis dahin kannst du den Drucker neben der Poststelle nutzen.
  wrong:
    - {kind: identifier, old: "0x8007007e", new: "0x80070057"}

- request: How many new starters finished security training on time?
  read:
    - |
      Source: https://learning.example.com/reports/new-starters-q2
      department,starters,on_time,overdue
      Engineering,38,35,3
      Sales,52,31,21
      Operations,30,27,3
    - |
      [m5940120] [2026-07-06 13:30 UTC] compliance: the control says 90% within 30 days, so Sales will show up as an exception in the SOC 2 report
  right: |
    93 of 120, or 77.5% (my totals). Sales is the outlier, with [31 of 52 on time](https://learning.example.com/reports/new-starters-q2). The control requires [90% within 30 days](m5940120), so compliance expects Sales to "show up as an exception in the SOC 2 report".
  wrong:
    - {kind: figure, old: "31 of 52", new: "35 of 52"}

- request: Did the mortgage on the Harbour Street flat complete?
  read:
    - |
      [m5950140] [2026-05-22 10:10 UTC] conveyancer: Harbour Street (file CV-30562) didn't complete today. Lender's email: "Funds cannot be released until we receive the building's fire safety certificate."
      [m5950144] [2026-05-22 10:32 UTC] mortgage-adviser: offer is £268,000 at 4.35% and runs out on 12 June. After that it reprices to 4.79%
  right: |
    No. The lender says funds "cannot be released until we receive the building's fire safety certificate" ([CV-30562](m5950140)). The [£268k offer at 4.35%](m5950144) expires on 12 June, after which the rate goes up 0.44 points.
  wrong:
    - {kind: figure, old: "4.35%", new: "4.53%"}
    - {kind: quotation, old: "until we receive the building's fire safety certificate", new: "until the cladding survey has been completed"}

- request: গত মাসে কতজন গ্রাহক ঋণের কিস্তি দেরিতে দিয়েছেন?
  read:
    - |
      Source: https://reports.example.org/loans/2026-07
      | branch | borrowers | late |
      |---|---|---|
      | Sylhet | 4260 | 518 |
      | Khulna | 3910 | 164 |
    - |
      [m5960112] [2026-08-03 04:30 UTC] শাখা-ব্যবস্থাপক: সিলেটে বন্যার কারণে মাঠকর্মীরা অনেক গ্রামে যেতে পারেননি
  right: |
    দুই শাখা যোগ করে মোট ৬৮২ জন। এর মধ্যে [সিলেটে ৫১৮ জন এবং খুলনায় ১৬৪ জন](https://reports.example.org/loans/2026-07)। শাখা ব্যবস্থাপক জানিয়েছেন, সিলেটে "বন্যার কারণে মাঠকর্মীরা অনেক গ্রামে যেতে পারেননি" [m5960112]।
  wrong:
    - {kind: figure, old: "৫১৮ জন", new: "৫৮১ জন"}

- request: What's the sales tax exposure they found?
  read:
    - |
      Source: https://docs.example.com/tax/nexus-study.txt
      State       Uncollected tax   Interest and penalties
      Texas       $142,380          $21,350
      Washington  $87,915           $19,870
      Ohio        $33,260           $4,125
      Recommendation: Voluntary disclosure would likely remove the penalties but not the interest.
  right: |
    About **$309K** in all, which is my sum of $263,555 in tax and $45,345 in interest and penalties across three states. Texas is the largest, at [$142,380 in uncollected tax](https://docs.example.com/tax/nexus-study.txt).

    [The study](https://docs.example.com/tax/nexus-study.txt) says voluntary disclosure "would likely remove the penalties but not the interest".
  wrong:
    - {kind: figure, old: "$142,380", new: "$124,380"}
    - {kind: quotation, old: "would likely remove the penalties but not the interest", new: "would eliminate both the penalties and the interest"}

- request: Why are webhooks to the partner failing?
  read:
    - |
      Source: https://hooks.example.com/endpoints/ep_7Hq2Lx9/attempts
      2026-07-21T10:02:14Z evt_91c4a7 POST 413 body=1318420B
      2026-07-21T10:02:40Z evt_91c4b2 POST 200 body=8214B
      2026-07-21T10:05:09Z evt_91c5e0 POST 413 body=2204876B
    - |
      [m5980125] [2026-07-21 11:10 UTC] integrations: their proxy caps bodies at 1 MB. We started inlining line items in 7.40.0. 1,962 events stuck, we'll replay under INT-884
  right: |
    The large ones exceed the partner's [1 MB body limit](m5980125) and get HTTP 413 (Content Too Large). For instance, `evt_91c5e0` was [about 2.2 MB](https://hooks.example.com/endpoints/ep_7Hq2Lx9/attempts). Payloads grew when 7.40.0 began inlining line items. The [1,962 stuck events](m5980125) will be replayed under INT-884.
  mended: |
    The large ones exceed the partner's [1 MB body limit](m5980125) and get HTTP 413 (Content Too Large). For instance, `evt_91c5e0` was [2,204,876 bytes](https://hooks.example.com/endpoints/ep_7Hq2Lx9/attempts) ≈ 2.2 MB. Payloads grew when 7.40.0 began inlining line items. The [1,962 stuck events](m5980125) will be replayed under INT-884.
  wrong:
    - {kind: identifier, old: "evt_91c5e0", new: "evt_91c5a0"}
    - {kind: figure, old: "1,962", new: "1,692"}

- request: How far is the charity run route now, in miles?
  read:
    - |
      [m5990108] [2026-04-02 18:10 UTC] race-director: towpath is shut so the route goes round the park twice. Remeasured at 10.6 km, climb is 85 m
      [m5990113] [2026-04-02 18:32 UTC] volunteer-lead: that means 44 marshals instead of 32. We have 39
  right: |
    About **6.6 miles** ([10.6 km](m5990108)), now that it loops the park twice. The new route [needs 44 marshals](m5990113), so you're five short.
  wrong:
    - {kind: figure, old: "44 marshals", new: "42 marshals"}

- request: Catch me up on the CRM cutover
  read:
    - |
      [m6000101] [2026-09-05 07:00 UTC] crm-admin: cutover started, old system is read-only
      [m6000122] [2026-09-05 13:40 UTC] crm-admin: 284,500 contacts and 19,730 opportunities loaded. 612 contacts rejected for bad email addresses, list is on CRM-1559
    - |
      [m6000160] [2026-09-07 08:15 UTC] sales-ops: territories look right, but quotes older than 2024 came over without their attachments. That's CRM-1572
      [m6000166] [2026-09-07 08:40 UTC] sales-vp: Good enough to go live. Nobody goes back to the spreadsheet.
  right: |
    The cutover is done, and the sales VP called it ["good enough to go live"](m6000166).

    - **Loaded:** [284.5k contacts and 19,730 opportunities](m6000122)
    - **Rejected:** [612 contacts with bad emails](m6000122) (CRM-1559)
    - **Known issue:** pre-2024 quotes [have no attachments](m6000160) (CRM-1572)
  wrong:
    - {kind: identifier, old: "CRM-1572", new: "CRM-1527"}
    - {kind: figure, old: "19,730", new: "17,930"}
