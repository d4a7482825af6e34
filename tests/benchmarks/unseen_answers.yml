# Fictional answers, as in answers.yml, and model-labelled likewise, after the check's rules were settled.
# `mended` is what another model wrote when it was given the check's request for a second try.
- request: Why was the pale ale batch dumped?
  read:
    - |
      [m7010102] [2026-03-03 07:40 UTC] head-brewer: dumping the pale in FV6, 3200 litres. Lab found wild yeast and it would have kept fermenting in the can. Writeup is QA-2158
      [m7010105] [2026-03-03 07:52 UTC] cellar-hand: is the stout next to it ok? that's 1800 litres
      [m7010109] [2026-03-03 08:15 UTC] head-brewer: stout plated clean, see QA-2161
  right: |
    The lab found wild yeast, and the head brewer says it "would have kept fermenting in the can" ([QA-2158](m7010102)). That cost [3,200 litres](m7010102), or 32 hL by my conversion. The stout beside it [tested clean](m7010109).
  mended: |
    The lab found wild yeast, and the head brewer says it "would have kept fermenting in the can" ([QA-2158](m7010102)). That cost [3,200 litres](m7010102). The stout beside it [tested clean](m7010109).
  wrong:
    - {kind: figure, old: "3,200 litres", new: "1,800 litres"}
    - {kind: identifier, old: "QA-2158", new: "QA-2185"}

- request: When do we have to close the pool for chlorine?
  read:
    - |
      [m7020410] Leisure centre › Water quality › Main pool (dated 2026-01-12; in the handbook)
          Test every two hours. Clear the water if free chlorine is below 0.5 mg/l or above 4.5 mg/l.
          Reopen only after two consecutive readings in range, taken 30 minutes apart. Never add
          chemicals by hand while bathers are present.
      [m7020416] Leisure centre › Water quality › Spa (dated 2026-01-12; in the handbook)
          Close the spa below 2.0 mg/l or above 6.5 mg/l.
  right: |
    For the main pool, when free chlorine is [under 0.5 or over 4.5 mg/L](m7020410). You can reopen after "two consecutive readings in range", half an hour apart [m7020410]. The spa has [its own limits](m7020416).
  wrong:
    - {kind: figure, old: "4.5 mg/L", new: "6.5 mg/L"}
    - {kind: quotation, old: "two consecutive readings in range", new: "two successive normal test results"}

- request: Kuinka paljon tiesuolaa on jäljellä?
  read:
    - |
      Source: https://varasto.example.com/raportit/suola
      | varikko | jaljella_t | kulutus_t_vko |
      |---|---|---|
      | Pohjoinen | 1460 | 310 |
      | Itä | 385 | 240 |
      | Satama | 920 | 150 |
    - |
      [m7030121] [2026-01-21 06:10 UTC] työnjohtaja: idän varikolle tilattu 600 t lisää, tilaus OST-44817. Laiva on myöhässä jäätilanteen takia
  right: |
    Yhteensä **2 765 tonnia**, kun lasken varikot yhteen. Tiukin tilanne on idän varikolla, jossa on [385 tonnia ja viikkokulutus 240 tonnia](https://varasto.example.com/raportit/suola). Sinne on tilattu 600 tonnia lisää (OST-44817), mutta ”laiva on myöhässä jäätilanteen takia” [m7030121].
  wrong:
    - {kind: figure, old: "385 tonnia", new: "358 tonnia"}
    - {kind: identifier, old: "OST-44817", new: "OST-44871"}

- request: Why did payroll fail to post to the ledger?
  read:
    - |
      Source: https://erp.example.com/jobs/payroll-post/2026-04-28
      21:00:03 start batch, 1,912 payslips
      21:02:47 ERROR GL-7714 cost centre is closed for posting: 5230 (63 payslips)
      21:02:47 WARN GL-1090 rounding difference 0.04
      21:02:48 batch rolled back
    - |
      [m7040133] [2026-04-29 08:02 UTC] payroll-lead: staff were paid fine, it's only the journal. 5230 was merged into 5260 in the reorg and nobody remapped them
  right: |
    [63 of the 1,912 payslips](https://erp.example.com/jobs/payroll-post/2026-04-28) point at a closed cost centre, so the whole batch rolled back with `GL-7714`. Cost centre 5230 was [merged into 5260](m7040133) without remapping. Staff were paid as normal.
  wrong:
    - {kind: identifier, old: "GL-7714", new: "GL-7741"}
    - {kind: figure, old: "63 of", new: "36 of"}

- request: what time's the supplier audit call in Sydney time
  read:
    - |
      [m7050211] [2026-07-13 09:00 UTC] sourcing-manager: supplier audit call moved to Wed 15 July 06:30 UTC, 50 mins. Bring the 14 open findings
      [m7050214] [2026-07-13 09:06 UTC] compliance-analyst: pricing call is still Thursday 08:00 UTC, 25 mins
  right: |
    **4:30 pm AEST on Wednesday 15 July** ([06:30 UTC](m7050211); Sydney is UTC+10 in July). It runs for [50 minutes, and you should bring the 14 open findings](m7050211).
  wrong:
    - {kind: figure, old: "50 minutes", new: "25 minutes"}

- request: Πόσοι επιβάτες ταξίδεψαν με το πρωινό δρομολόγιο τον Ιούλιο;
  read:
    - |
      Source: https://bi.example.com/ferry/july
      | δρομολόγιο | επιβάτες | οχήματα | πληρότητα |
      |---|---|---|---|
      | πρωινό | 31874 | 5206 | 0.87 |
      | απογευματινό | 22409 | 3958 | 0.61 |
    - |
      [m7060118] [2026-08-03 07:20 UTC] λιμενικός-πράκτορας: χάσαμε δύο πρωινές αναχωρήσεις λόγω ισχυρών βοριάδων
  right: |
    [31.874 επιβάτες, με πληρότητα 87%](https://bi.example.com/ferry/july). Ο πράκτορας σημειώνει: «χάσαμε δύο πρωινές αναχωρήσεις λόγω ισχυρών βοριάδων» [m7060118].
  wrong:
    - {kind: figure, old: "31.874", new: "31.784"}
    - {kind: quotation, old: "λόγω ισχυρών βοριάδων", new: "εξαιτίας μηχανικής βλάβης"}

- request: What did the fire inspector flag at the nursery?
  read:
    - |
      Source: https://docs.example.org/nursery/fire-inspection-2026.txt
      Report FI-26-1093. Overall: broadly compliant.
      1. Pushchairs stored in the rear corridor reduce the escape route to 610 mm. Remedy within 7 days.
      2. The sleep room door does not close fully under its own weight. Remedy within 28 days.
      Drill observed: building cleared in 3 min 10 s.
  right: |
    Two things, in [report FI-26-1093](https://docs.example.org/nursery/fire-inspection-2026.txt):

    1. Pushchairs narrow the rear escape route to [61 cm; fix within a week](https://docs.example.org/nursery/fire-inspection-2026.txt).
    2. The sleep room door "does not close fully under its own weight"; fix [within 28 days](https://docs.example.org/nursery/fire-inspection-2026.txt).

    Overall you were rated "broadly compliant".
  wrong:
    - {kind: quotation, old: "does not close fully under its own weight", new: "fails to latch shut when released"}
    - {kind: figure, old: "28 days", new: "21 days"}

- request: Which library branches had the most loans last year?
  read:
    - |
      Source: https://stats.example.org/libraries/2025
      branch,loans,visits,active_borrowers
      Central,612884,803115,41207
      Riverside,248390,190442,15836
      Northgate,173655,221078,12094
      Mobile,29716,18250,2311
  right: |
    Central, by a long way ([2025 figures](https://stats.example.org/libraries/2025)):

    | Branch | Loans |
    |---|--:|
    | Central | [613k](https://stats.example.org/libraries/2025) |
    | Riverside | [248k](https://stats.example.org/libraries/2025) |
    | Northgate | [174k](https://stats.example.org/libraries/2025) |

    Central accounts for about 58% of all loans.
  wrong:
    - {kind: figure, old: "248k", new: "284k"}

- request: Warum ist die Windanlage 7 abgeschaltet?
  read:
    - |
      [m7090301] [2026-02-23 05:48 UTC] leitwarte: WEA 7 steht seit 04:10 mit Fehler GBX-3142, Getriebelager bei 96 °C
      [m7090306] [2026-02-23 11:30 UTC] servicetechnik: Im Ölfilter sind deutliche Metallspäne zu sehen. Lager muss raus, Kran kommt am 5. März. Angebot 84.600 € netto
      [m7090310] [2026-02-23 11:55 UTC] betriebsführung: bei WEA 2 waren es letztes Jahr 71.300 €
  right: |
    Wegen eines Schadens am Getriebelager: Die Anlage steht mit [Fehler GBX-3142, das Lager lag bei 96 °C](m7090301). Die Servicetechnik schreibt: „Im Ölfilter sind deutliche Metallspäne zu sehen.“ Der Kran kommt am 5. März, das Angebot liegt bei [84.600 € netto](m7090306).
  wrong:
    - {kind: figure, old: "84.600 €", new: "71.300 €"}
    - {kind: quotation, old: "sind deutliche Metallspäne zu sehen", new: "wurde starker Abrieb festgestellt"}

- request: Write me a cron line for the nightly till export
  read:
    - |
      [m7100520] Store systems › Till export (dated 2026-02-02; in the handbook)
          Run /opt/till/export.sh at 02:45 every night. It must finish before the 04:00 stock sync.
          Keep export files for 35 days.
    - |
      [m7100611] [2026-02-16 10:12 UTC] store-systems: export takes about 22 min on the big stores. Use 1.9.3 of the script, 1.9.1 skips refunds
  right: |
    ```cron
    45 2 * * * timeout 3600 /opt/till/export.sh >> /var/log/till-export.log 2>&1
    ```

    That runs at [02:45](m7100520); I added the one-hour timeout so it can't overlap the 04:00 stock sync. It normally takes [about 22 minutes on big stores](m7100611). Make sure the script is version 1.9.3.
  wrong:
    - {kind: identifier, old: "1.9.3", new: "1.9.4"}
    - {kind: figure, old: "22 minutes", new: "12 minutes"}

- request: Is the otter enclosure reopening this weekend?
  read:
    - |
      [m7110140] [2026-05-13 14:02 UTC] curator: otters: glass is in, but the sealant needs 96 hours before we fill the pool
      [m7110144] [2026-05-13 14:20 UTC] zoo-vet: And I want them to have a few quiet days in there before the crowds come back.
      [m7110149] [2026-05-13 14:33 UTC] curator: agreed. Public reopening Saturday 23 May
  right: |
    No, it reopens on [Saturday 23 May](m7110149). The sealant needs [four days](m7110140) before the pool is filled, and the vet wants the otters to have "a few quiet days in there before the crowds come back" [m7110144].
  wrong:
    - {kind: quotation, old: "a few quiet days in there before the crowds come back", new: "some time to settle in before visitors return"}

- request: كم عدد الطلبات التي أُلغيت أمس ولماذا؟
  read:
    - |
      [m7120203] [2026-03-16 06:15 UTC] العمليات: أمس أُلغي 347 طلبًا من أصل 5820. بوابة الدفع توقفت عن الاستجابة وقت الذروة
      [m7120207] [2026-03-16 06:40 UTC] الدعم-التقني: البلاغ INC-60935 مفتوح مع المزوّد، والانقطاع دام 52 دقيقة
      [m7120210] [2026-03-16 06:55 UTC] العمليات: في الأيام العادية يُلغى نحو 90 طلبًا
  right: |
    أُلغي [347 طلبًا من أصل 5,820](m7120203)، أي نحو 6% بحسب حسابي. السبب أن «بوابة الدفع توقفت عن الاستجابة وقت الذروة» [m7120203]، ودام الانقطاع [52 دقيقة](m7120207). رقم البلاغ لدى المزوّد INC-60935.
  wrong:
    - {kind: figure, old: "347", new: "374"}
    - {kind: identifier, old: "INC-60935", new: "INC-60953"}

- request: Did the concrete on level 4 reach strength? Can we strike the props?
  read:
    - |
      Source: https://lab.example.com/cubes/tower-b
      | pour | age_days | mean_mpa | cert |
      |---|---|---|---|
      | L3 slab | 28 | 44.8 | CT-90412 |
      | L4 slab | 7 | 23.6 | CT-90577 |
    - |
      [m7130188] [2026-06-10 07:30 UTC] temporary-works-engineer: Props stay in until the cubes show 27 MPa. No exceptions for programme pressure. Next crush is at 10 days
  right: |
    Not yet. The level 4 cubes averaged [23.6 MPa at 7 days](https://lab.example.com/cubes/tower-b) (certificate CT-90577), which is 3.4 MPa short of the [27 MPa required](m7130188). The engineer was clear: "No exceptions for programme pressure." The next test is at 10 days.
  wrong:
    - {kind: figure, old: "23.6 MPa", new: "26.3 MPa"}
    - {kind: identifier, old: "CT-90577", new: "CT-90412"}

- request: How much can I claim for safety boots?
  read:
    - |
      [m7140705] Benefits › Protective equipment (dated 2026-01-01; in the handbook)
          Safety footwear is reimbursed up to $165 every 12 months. Prescription safety glasses are
          reimbursed up to $240 every 24 months. Submit receipts within 60 days.
  right: |
    [Up to $165 a year](m7140705). Send in the receipt within 60 days.
  wrong:
    - {kind: figure, old: "$165", new: "$185"}

- request: Où en sont les vendanges ?
  read:
    - |
      [m7150112] [2026-09-15 17:30 UTC] chef-de-culture: 27,5 ha vendangés sur 41. On a rentré 168400 kg. Il reste surtout le cabernet
      [m7150115] [2026-09-15 17:48 UTC] œnologue: le cabernet peut attendre, les pépins sont encore verts. On regoûte lundi
      [m7150119] [2026-09-15 18:02 UTC] chef-de-culture: l'an dernier à la même date on était à 191000 kg
  right: |
    Aux deux tiers environ : [27,5 ha sur 41, pour 168,4 tonnes rentrées](m7150112), contre [191 tonnes l'an dernier](m7150119) à la même date. Il reste surtout le cabernet, dont « les pépins sont encore verts » selon l'œnologue [m7150115].
  wrong:
    - {kind: figure, old: "168,4 tonnes", new: "186,4 tonnes"}
    - {kind: quotation, old: "les pépins sont encore verts", new: "les tanins ne sont pas mûrs"}

- request: Which change broke PDF invoices?
  read:
    - |
      Source: https://git.example.com/billing/renderer/commits/main
      5d82c9f1a7 2026-05-06 Bump pdfwriter from 4.6.2 to 5.0.1
      a9e04b73cd 2026-05-06 Add purchase order field to header (BILL-3320)
      17fc6e28d4 2026-05-04 Fix VAT label for exports (BILL-3297)
    - |
      [m7160224] [2026-05-07 09:14 UTC] billing-engineer: bisected it to the pdfwriter bump. New major measures margins in points rather than millimetres. 418 invoices went out clipped. Tracking in BILL-3341
  right: |
    The pdfwriter upgrade from 4.6.2 to 5.0.1, in [`5d82c9f`](https://git.example.com/billing/renderer/commits/main). The new version "measures margins in points rather than millimetres" (a point is 1/72 of an inch), and [418 invoices went out clipped](m7160224). It's tracked in BILL-3341.
  mended: |
    The pdfwriter upgrade from 4.6.2 to 5.0.1, in [`5d82c9f`](https://git.example.com/billing/renderer/commits/main). The new version "measures margins in points rather than millimetres", and [418 invoices went out clipped](m7160224). It's tracked in BILL-3341.
  wrong:
    - {kind: identifier, old: "5d82c9f", new: "5d28c9f"}
    - {kind: figure, old: "418 invoices", new: "481 invoices"}

- request: How's the nurse hiring pipeline looking?
  read:
    - |
      Source: https://ats.example.org/reports/nursing-q2
      | stage | candidates |
      |---|---|
      | applied | 486 |
      | screened | 203 |
      | interviewed | 88 |
      | offered | 39 |
      | accepted | 26 |
    - |
      [m7170131] [2026-06-22 13:10 UTC] recruiter: target is 45 hires. Most declines say the rota comes out too late to plan childcare
  right: |
    Behind target: [26 have accepted](https://ats.example.org/reports/nursing-q2) against a [goal of 45](m7170131), leaving 19 to find. Of [486 applicants, 88 were interviewed and 39 got offers](https://ats.example.org/reports/nursing-q2). The recruiter says most who decline mention that "the rota comes out too late to plan childcare".
  wrong:
    - {kind: figure, old: "486 applicants", new: "468 applicants"}

- request: 社員食堂の値上げはいつから、いくらになりますか？
  read:
    - |
      [m7180610] 総務からのお知らせ › 社員食堂 (dated 2026-08-20; in the wiki)
          10月1日から日替わり定食を520円から590円に改定します。麺類は430円のまま据え置きます。
          米の仕入れ価格が大幅に上昇したためです。会社補助は月3,500円で変更ありません。
  right: |
    10月1日から、日替わり定食が[520円から590円](m7180610)になります（計算すると70円の値上げ）。理由は「米の仕入れ価格が大幅に上昇したため」とのことです。麺類は[430円のまま](m7180610)です。
  wrong:
    - {kind: figure, old: "590円", new: "580円"}
    - {kind: quotation, old: "米の仕入れ価格が大幅に上昇したため", new: "食材費と人件費が高騰しているため"}

- request: Why is the aircraft in bay 2 still grounded?
  read:
    - |
      [m7190401] [2026-04-19 04:25 UTC] line-engineer: bay 2: bird strike dent on the left slat measures 3.8 mm deep, manual limit is 2.5. Raised DEF-51208
      [m7190407] [2026-04-19 06:10 UTC] stores: replacement slat ships today, here Monday 20th around 14:00 UTC
      [m7190411] [2026-04-19 06:18 UTC] line-engineer: then 11 hours to fit and rig. Bay 3's coffee maker (DEF-51194) is deferred
  right: |
    A bird strike left a [3.8 mm dent in the left slat, over the 2.5 mm limit](m7190401) (DEF-51208). The replacement [arrives Monday around 14:00 UTC](m7190407) and takes [11 hours to fit and rig](m7190411), so I'd estimate 01:00 UTC on Tuesday at the earliest.
  mended: |
    A bird strike left a [3.8 mm dent in the left slat, over the 2.5 mm limit](m7190401) (DEF-51208). The replacement [arrives Monday around 14:00 UTC](m7190407) and takes [11 hours to fit and rig](m7190411), so my earliest estimate is Monday 14:00 + 11 hours ≈ 01:00 UTC on Tuesday.
  wrong:
    - {kind: identifier, old: "DEF-51208", new: "DEF-51194"}
    - {kind: figure, old: "3.8 mm", new: "4.8 mm"}

- request: What did the union say about the new roster?
  read:
    - |
      Source: https://docs.example.com/hr/roster-consultation-reply.txt
      Our members do not oppose a four-day pattern in principle. They cannot accept split shifts with an unpaid gap of more than 2 hours. In our ballot, 214 of 291 drivers rejected the proposal as drafted. We remain willing to meet.
  right: |
    Drivers [rejected it, 214 out of 291](https://docs.example.com/hr/roster-consultation-reply.txt), but the door is open:

    > Our members do not oppose a four-day pattern in principle. They cannot accept split shifts with an unpaid gap of more than 2 hours.

    They say they "remain willing to meet".
  wrong:
    - {kind: quotation, old: "do not oppose a four-day pattern in principle", new: "broadly welcome a four-day working week"}

- request: Скільки генераторів уже передали школам?
  read:
    - |
      [m7210115] [2026-02-04 09:20 UTC] координатор: передали школам 138 генераторів із 210. Решта чекає на митниці через помилку в декларації
      [m7210118] [2026-02-04 09:45 UTC] фінанси: витрачено 6 420 000 грн, заявка на наступний транш FIN-2286
      [m7210122] [2026-02-04 10:05 UTC] координатор: лікарням окремо передали 54
  right: |
    [138 із 210](m7210115), тобто, за моїм підрахунком, залишилося 72. Координатор пояснює: «Решта чекає на митниці через помилку в декларації». Уже витрачено [6,42 млн грн](m7210118).
  wrong:
    - {kind: figure, old: "6,42 млн", new: "6,24 млн"}
    - {kind: quotation, old: "через помилку в декларації", new: "через відсутність сертифікатів"}

- request: What temp does the pulled pork need to be held at? In Celsius please
  read:
    - |
      [m7220330] Kitchen manual › Hot holding (dated 2025-12-01; in the handbook)
          Hold cooked meats at 140 °F or above. Probe every 90 minutes. Discard anything held longer
          than four hours. Reheat to 165 °F, once only.
  right: |
    **60 °C or above**, converted from the manual's [140 °F](m7220330). Probe it [every 90 minutes and discard it after 4 hours](m7220330). If you reheat, take it to 74 °C (165 °F), "once only".
  mended: |
    Hold it at [140 °F](m7220330) = **60 °C or above**. Probe it [every 90 minutes and discard it after four hours](m7220330). If you reheat, take it to [165 °F](m7220330) ≈ 74 °C, "once only".
  wrong:
    - {kind: figure, old: "90 minutes", new: "30 minutes"}

- request: How did the checkout button test go?
  read:
    - |
      Source: https://experiments.example.com/exp/EXP-1472
      | variant | visitors | orders | conversion | aov_usd |
      |---|---|---|---|---|
      | control | 90412 | 2893 | 0.031998 | 71.40 |
      | sticky_button | 90187 | 3139 | 0.034805 | 69.85 |
      p_value: 0.0009
  right: |
    The sticky button won [EXP-1472](https://experiments.example.com/exp/EXP-1472). Conversion [rose from 3.20% to 3.48%](https://experiments.example.com/exp/EXP-1472), which I calculate as an 8.8% relative lift, and p = 0.0009 is well under the usual 0.05. Average order value [slipped from $71.40 to $69.85](https://experiments.example.com/exp/EXP-1472).
  wrong:
    - {kind: figure, old: "3.48%", new: "3.84%"}
    - {kind: identifier, old: "[EXP-1472]", new: "[EXP-1427]"}

- request: ¿Cuándo vuelve el agua al edificio norte?
  read:
    - |
      [m7240202] [2026-05-18 06:35 UTC] mantenimiento: reventó la tubería general del edificio norte, 86 viviendas sin agua. Parte AV-13750
      [m7240208] [2026-05-18 08:10 UTC] mantenimiento: la pieza ya viene de camino, calculo servicio hoy a las 15:00 UTC. Conviene dejar correr el grifo antes de beber
      [m7240211] [2026-05-18 08:25 UTC] conserjería: en el sur (112 viviendas) todo normal
  right: |
    Hoy hacia las **17:00, hora peninsular** ([15:00 UTC](m7240208)). Reventó la tubería general y hay [86 viviendas afectadas](m7240202) (parte AV-13750). Cuando vuelva, «conviene dejar correr el grifo antes de beber» [m7240208].
  wrong:
    - {kind: figure, old: "86 viviendas", new: "112 viviendas"}

- request: Did the patent office accept our hinge application?
  read:
    - |
      Source: https://docket.example.com/matters/PAT-0936/office-action.txt
      Non-final action, mailed 9 March 2026. Claims 1-11 are rejected as obvious over the cited references.
      Claims 12-15 would be allowable if rewritten in independent form. Reply is due within three months.
    - |
      [m7250119] [2026-03-12 16:40 UTC] patent-counsel: pretty good first action honestly. Budget $4,800 for the response. The latch one (PAT-0911) cost $7,200
  right: |
    Not yet. In a non-final action on PAT-0936, the examiner [rejected claims 1–11 as obvious](https://docket.example.com/matters/PAT-0936/office-action.txt) but said claims 12–15 "would be allowable if rewritten in independent form". Three months from mailing puts the reply deadline at June 9. Counsel suggests [budgeting $4,800](m7250119).
  mended: |
    Not yet. In a non-final action on PAT-0936, the examiner [rejected claims 1–11 as obvious](https://docket.example.com/matters/PAT-0936/office-action.txt) but said claims 12–15 "would be allowable if rewritten in independent form". Our reply is [due within three months](https://docket.example.com/matters/PAT-0936/office-action.txt); counting from the mailing date, that's 9 March + 3 months = 9 June 2026. Counsel suggests [budgeting $4,800](m7250119).
  wrong:
    - {kind: quotation, old: "would be allowable if rewritten in independent form", new: "will be granted once narrowed in scope"}
    - {kind: figure, old: "$4,800", new: "$7,200"}

- request: which radio channel are stewards on for the marathon
  read:
    - |
      [m7260101] [2026-04-20 18:00 UTC] race-control: provisional: stewards ch 12, medical ch 3
      [m7260177] [2026-04-24 12:15 UTC] race-control: change: stewards move to ch 16, taxis are bleeding over on the old one. Medical unchanged. Collect radios from 05:45
  right: |
    [Channel 16](m7260177). It was changed on April 24 because of interference from taxis. Medical stays on [channel 3](m7260101).
  wrong:
    - {kind: figure, old: "Channel 16", new: "Channel 12"}

- request: पिछले महीने कितने किसानों ने ऐप पर पंजीकरण किया?
  read:
    - |
      Source: https://reports.example.org/kisan/2026-06
      | ज़िला | पंजीकरण | भुगतान_रुपये |
      |---|---|---|
      | नासिक | 8427 | 3650000 |
      | सतारा | 5193 | 2140000 |
    - |
      [m7270126] [2026-07-02 05:30 UTC] क्षेत्र-समन्वयक: सतारा में कमज़ोर नेटवर्क के कारण ओटीपी नहीं पहुँच रहा है। टिकट APP-7352
  right: |
    दोनों ज़िलों को जोड़ने पर **13,620** किसान। [नासिक में 8,427 और सतारा में 5,193](https://reports.example.org/kisan/2026-06) पंजीकरण हुए। नासिक में [₹36.5 लाख](https://reports.example.org/kisan/2026-06) का भुगतान हुआ। समन्वयक के अनुसार सतारा में "कमज़ोर नेटवर्क के कारण ओटीपी नहीं पहुँच रहा है" ([APP-7352](m7270126))।
  wrong:
    - {kind: figure, old: "8,427", new: "8,247"}
    - {kind: identifier, old: "APP-7352", new: "APP-7325"}

- request: Why are the backups taking so long now?
  read:
    - |
      Source: https://backup.example.net/jobs/fileserver/history
      2026-08-03 incremental 184 GB 00:41:10 ok agent=12.4.1
      2026-08-04 incremental 191 GB 00:43:02 ok agent=12.4.1
      2026-08-05 full 6420 GB 09:18:44 ok agent=12.5.0 note="change journal reset, falling back to full scan"
      2026-08-06 full 6431 GB 09:22:05 ok agent=12.5.0 note="change journal reset, falling back to full scan"
  right: |
    Since the agent went to 12.5.0 on August 5, each run has been a full backup. The log says "change journal reset, falling back to full scan". So it now copies [about 6.4 TB in over 9 hours, against 191 GB in 43 minutes](https://backup.example.net/jobs/fileserver/history) the night before the upgrade. I'd try rolling back to 12.4.1.
  mended: |
    Since the agent went to 12.5.0 on August 5, each run has been a full backup. The log says "change journal reset, falling back to full scan". So the latest run copied [6,431 GB and took 09:22:05](https://backup.example.net/jobs/fileserver/history), against 191 GB in 00:43:02 (≈ 43 minutes) for the last run before the upgrade. I'd try rolling back to 12.4.1.
  wrong:
    - {kind: figure, old: "6.4 TB", new: "4.6 TB"}
    - {kind: identifier, old: "12.4.1", new: "12.4.3"}

- request: What are the rules on child actors' hours for Thursday's shoot?
  read:
    - |
      [m7290815] Production manual › Minors on set (dated 2026-03-02; in the handbook)
          Ages 5 to 8: at most 7 hours on set and 3 hours performing. Ages 9 to 15: at most 9.5 hours
          on set and 5 hours performing. The chaperone may halt filming at any time without giving a reason.
    - |
      [m7290902] [2026-06-16 15:20 UTC] second-ad: Thursday's two kids are 10 and 12, call time 08:00
  right: |
    The children are [10 and 12](m7290902), so the older band applies: [9.5 hours on set, 5 of them performing](m7290815). From an 08:00 call, that means a 17:30 wrap. Remember that the chaperone "may halt filming at any time without giving a reason" [m7290815].
  wrong:
    - {kind: figure, old: "9.5 hours", new: "8.5 hours"}
    - {kind: quotation, old: "may halt filming at any time without giving a reason", new: "can stop the shoot whenever the child is tired"}

- request: Proč se zdržela dodávka oken?
  read:
    - |
      [m7300141] [2026-04-08 07:15 UTC] stavbyvedoucí: okna přijela, ale 19 z 64 má špatný odstín rámu. Reklamace REK-5083
      [m7300146] [2026-04-08 10:40 UTC] nákup: dodavatel chybu uznal a vyrobí nové kusy na vlastní náklady. Termín 6. května, sleva 42 500 Kč
      [m7300150] [2026-04-08 10:52 UTC] stavbyvedoucí: dveře (REK-5061) už jsou vyřešené
  right: |
    [19 z 64 oken](m7300141) přišlo se špatným odstínem rámu (reklamace REK-5083). Dodavatel „chybu uznal a vyrobí nové kusy na vlastní náklady“, a to [s termínem 6. května a slevou 42 500 Kč](m7300146).
  wrong:
    - {kind: identifier, old: "REK-5083", new: "REK-5061"}
    - {kind: figure, old: "42 500 Kč", new: "45 200 Kč"}

- request: Compare the two forklift lease offers over the full term
  read:
    - |
      [m7310210] [2026-02-10 11:00 UTC] procurement: offer A: £615/month per truck, 48 months, servicing included, 1,500 hours a year
      [m7310213] [2026-02-10 11:06 UTC] procurement: offer B: £540/month per truck, 48 months, servicing £1,150 a year extra, 1,200 hours a year
      [m7310219] [2026-02-10 11:30 UTC] warehouse-manager: we run about 1,380 hours a year per truck
  right: |
    Offer A is cheaper once servicing is counted.

    | | A | B |
    |---|---|---|
    | Monthly | [£615](m7310210) | [£540](m7310213) |
    | Servicing | included | [£1,150 a year](m7310213) |
    | Hours a year | [1,500](m7310210) | [1,200](m7310213) |
    | Four-year total per truck (my sum) | £29,520 | £30,520 |

    You also run [about 1,380 hours a year](m7310219), which is over B's allowance.
  wrong:
    - {kind: figure, old: "£1,150", new: "£1,510"}
    - {kind: figure, old: "1,380 hours", new: "1,830 hours"}

- request: Has the ethics board approved the sleep study amendment?
  read:
    - |
      [m7320144] [2026-01-29 14:12 UTC] study-coordinator: amendment AMD-0274 came back with conditional approval. Their wording: "Recruitment of participants over 75 may not begin until the revised consent form has been reviewed."
      [m7320148] [2026-01-29 14:30 UTC] principal-investigator: fine. Carry on with the rest, we're at 132 of 180
  right: |
    Conditionally. The board's response to [AMD-0274](m7320144) says: "Recruitment of participants over 75 may not begin until the revised consent form has been reviewed." Other recruitment continues and stands at [132 of 180](m7320148).
  wrong:
    - {kind: quotation, old: "has been reviewed", new: "has been submitted"}

- request: 这个月冷链车的温度超标了几次？
  read:
    - |
      Source: https://iot.example.com/coldchain/2026-07
      | 车队 | 运次 | 超标次数 | 最长超标_分钟 |
      |---|---|---|---|
      | 华东 | 1840 | 23 | 47 |
      | 华南 | 1265 | 58 | 135 |
    - |
      [m7330215] [2026-07-31 08:20 UTC] 车队主管: 华南的问题主要是卸货时车门开得太久，已经申请加装风幕，单号REQ-8816
  right: |
    两个车队合计81次。[华南58次，华东23次](https://iot.example.com/coldchain/2026-07)，其中最长一次在华南，持续[135分钟](https://iot.example.com/coldchain/2026-07)。车队主管说主要是“卸货时车门开得太久”，已申请加装风幕（[REQ-8816](m7330215)）。
  wrong:
    - {kind: figure, old: "135分钟", new: "153分钟"}
    - {kind: quotation, old: "卸货时车门开得太久", new: "制冷机组保养不及时"}

- request: What's the torque for the wheel nuts on the new buses?
  read:
    - |
      [m7340460] Workshop manual › Wheels › Electric single-deck (dated 2026-04-01; in the handbook)
          Tighten in a star pattern to 640 Nm. Recheck after 50 km. Do not lubricate the cone face.
      [m7340464] Workshop manual › Wheels › Diesel double-deck (dated 2023-06-12; in the handbook)
          Tighten to 575 Nm. Recheck after 80 km.
    - |
      [m7340511] [2026-04-03 09:00 UTC] fleet-engineer: the new electric single-decks enter service Monday
  right: |
    [640 Nm in a star pattern](m7340460) (about 472 lb-ft, converted). Recheck [after 50 km](m7340460), and "do not lubricate the cone face".
  mended: |
    For the new electric single-decks, it's [640 Nm in a star pattern](m7340460) (640 × 0.7376 ≈ 472 lb-ft). Recheck [after 50 km](m7340460), and "do not lubricate the cone face".
  wrong:
    - {kind: figure, old: "640 Nm", new: "575 Nm"}

- request: Summarise last night's outage for the exec channel
  read:
    - |
      [m7350301] [2026-09-08 22:14 UTC] on-call: card authorisations failing, opened INC-48126
      [m7350312] [2026-09-08 22:39 UTC] database-engineer: primary ran out of connections after the pool size change in release 27.3.0
      [m7350325] [2026-09-08 23:01 UTC] on-call: rolled back to 27.2.4, recovered
    - |
      [m7350390] [2026-09-09 08:30 UTC] payments-analyst: 12,740 attempts failed, worth $893,500. Roughly 70% retried successfully later
  right: |
    Card payments failed for about 47 minutes last night, going by the message timestamps ([INC-48126](m7350301)).

    - **Cause:** a [pool size change in 27.3.0](m7350312) exhausted database connections.
    - **Fix:** [rollback to 27.2.4](m7350325).
    - **Impact:** [12,740 failed attempts worth nearly $0.9M](m7350390); about 70% later succeeded.
  mended: |
    Card payments failed last night from the [first report at 22:14 UTC](m7350301) until [recovery at 23:01 UTC](m7350325), so 23:01 − 22:14 ≈ 47 minutes, going by the message timestamps ([INC-48126](m7350301)).

    - **Cause:** a [pool size change in 27.3.0](m7350312) exhausted database connections.
    - **Fix:** [rollback to 27.2.4](m7350325).
    - **Impact:** [12,740 failed attempts worth $893,500](m7350390); about 70% later succeeded.
  wrong:
    - {kind: figure, old: "12,740", new: "17,240"}
    - {kind: identifier, old: "27.2.4", new: "27.2.6"}

- request: Berapa uang harian untuk perjalanan dinas ke luar Jawa?
  read:
    - |
      [m7360720] Kebijakan › Perjalanan dinas (dated 2026-01-05; in the handbook)
          Uang harian di Pulau Jawa Rp325.000 dan di luar Jawa Rp475.000. Batas hotel Rp900.000 per
          malam. Laporan wajib diserahkan paling lambat sepuluh hari kerja setelah kembali.
  right: |
    [Rp475.000 per hari](m7360720), dengan batas hotel [Rp900 ribu per malam](m7360720). Laporan "wajib diserahkan paling lambat sepuluh hari kerja setelah kembali".
  wrong:
    - {kind: figure, old: "Rp475.000", new: "Rp325.000"}
    - {kind: quotation, old: "paling lambat sepuluh hari kerja setelah kembali", new: "dalam waktu dua minggu sesudah perjalanan"}

- request: Why did we lose the county school meals tender?
  read:
    - |
      Source: https://tenders.example.org/notices/TND-26-338/feedback
      | criterion | weight | your_score | winner_score |
      |---|---|---|---|
      | price | 40 | 36.2 | 33.9 |
      | quality | 45 | 31.5 | 39.6 |
      | social value | 15 | 11.0 | 12.0 |
      Panel comment: The allergen procedure was generic and did not explain how substitutions are controlled.
  right: |
    On quality, where we [scored 31.5 to the winner's 39.6](https://tenders.example.org/notices/TND-26-338/feedback). We actually beat them on price. Adding the scores gives 78.7 against 85.5. The panel said our allergen procedure "was generic and did not explain how substitutions are controlled".
  wrong:
    - {kind: figure, old: "39.6", new: "36.9"}
    - {kind: quotation, old: "did not explain how substitutions are controlled", new: "did not describe how staff are trained"}

- request: Any hives lost over winter?
  read:
    - |
      [m7380110] [2026-03-24 15:45 UTC] apiary-manager: spring check done. Orchard site lost 7 of 48, heath site lost 15 of 36
      [m7380113] [2026-03-24 15:58 UTC] apiary-manager: heath ones had plenty of stores left so it wasn't starvation. Samples sent, lab ref BEE-2209
  right: |
    Yes, 22 in all: [7 of 48 at the orchard and 15 of 36 on the heath](m7380110). The heath colonies still had stores, so the manager says "it wasn't starvation"; samples are with the lab as [BEE-2209](m7380113). Varroa is a common cause of that pattern, though nothing here confirms it.
  mended: |
    Yes: [7 of 48 at the orchard and 15 of 36 on the heath](m7380110), so 7 + 15 = 22 in all. The heath colonies still had stores, so the manager says "it wasn't starvation"; samples are with the lab as [BEE-2209](m7380113). Varroa is a common cause of that pattern, though nothing here confirms it.
  wrong:
    - {kind: identifier, old: "BEE-2209", new: "BEE-2290"}
    - {kind: figure, old: "15 of 36", new: "15 of 38"}

- request: Perché il forno della ceramica è fermo?
  read:
    - |
      Source: https://scada.example.com/forno-2/eventi
      2026-03-11 02:14 ALLARME BRN-0618 mancanza fiamma zona 5
      2026-03-11 02:15 arresto automatico, temperatura 1185 °C
      2026-03-11 02:40 AVVISO RUL-0233 usura rulli
    - |
      [m7390127] [2026-03-11 07:05 UTC] capoturno: elettrodo di accensione crepato. Persi 740 mq di piastrelle. Non si riaccende prima di domani sera
  right: |
    Si è arrestato per mancanza di fiamma nella zona 5 ([allarme `BRN-0618`](https://scada.example.com/forno-2/eventi)), causata da un elettrodo crepato. Sono andati persi [740 m² di piastrelle](m7390127) e, secondo il capoturno, «non si riaccende prima di domani sera», cioè il 12 marzo.
  wrong:
    - {kind: identifier, old: "BRN-0618", new: "BRN-0681"}

- request: Need a regex for our new asset tags
  read:
    - |
      [m7400550] IT › Asset tags (dated 2026-02-18; in the handbook)
          Tags are a three-letter site code, a hyphen and six digits, for example LDS-004417.
          Tags are never reused, even after disposal.
    - |
      [m7400602] [2026-03-05 10:20 UTC] asset-manager: 2,365 older devices still have five-digit tags, relabelling is ITAM-418
  right: |
    ```python
    import re
    TAG = re.compile(r"[A-Z]{3}-\d{6}")
    assert TAG.fullmatch("LDS-004417")
    assert not TAG.fullmatch("ABC-12345")
    ```

    That follows [the handbook format](m7400550). It will reject the [2,365 older devices](m7400602) with five-digit tags, so use `\d{5,6}` until ITAM-418 is finished.
  mended: |
    ```python
    import re
    TAG = re.compile(r"[A-Z]{3}-\d{6}")
    assert TAG.fullmatch("LDS-004417")
    assert not TAG.fullmatch("ABC-12345")
    ```

    That follows [the handbook format](m7400550). It will reject the [2,365 older devices](m7400602) with five-digit tags, so until ITAM-418 is finished, use this version, which accepts both lengths:

    ```python
    TAG = re.compile(r"[A-Z]{3}-\d{5,6}")
    ```
  wrong:
    - {kind: figure, old: "2,365", new: "2,635"}
    - {kind: identifier, old: "ITAM-418", new: "ITAM-481"}

- request: How full is the reservoir compared with last year?
  read:
    - |
      Source: https://water.example.org/levels/upper-dam.json
      {"date": "2026-08-17", "capacity_ml": 38500, "stored_ml": 20944, "pct_full": 54.4, "pct_full_last_year": 71.9, "drought_trigger_pct": 45}
    - |
      [m7410122] [2026-08-17 09:10 UTC] hydrologist: we're dropping about 1.6 points a week with no useful rain in the forecast
  right: |
    It's [54% full, against 72% a year ago](https://water.example.org/levels/upper-dam.json). The level is falling [about 1.6 points a week](m7410122), so I estimate it reaches the 45% drought trigger in roughly six weeks.
  wrong:
    - {kind: figure, old: "72%", new: "79%"}

- request: 어제 라이브 방송 매출 얼마 나왔어요?
  read:
    - |
      [m7420210] [2026-05-21 00:30 UTC] 커머스팀: 어제 라이브 매출 84,300,000원, 주문 2,157건, 최고 동시 시청자 9,640명입니다
      [m7420214] [2026-05-21 00:42 UTC] 마케팅팀: 지난 방송은 61,800,000원이었어요
      [m7420218] [2026-05-21 00:55 UTC] 커머스팀: 선크림 세트가 방송 중반에 품절돼서 아쉬웠습니다
  right: |
    [8,430만 원, 주문 2,157건](m7420210)입니다. [지난 방송의 6,180만 원](m7420214)보다 제 계산으로 약 36% 늘었습니다. 커머스팀은 "선크림 세트가 방송 중반에 품절돼서 아쉬웠습니다"라고 했습니다 [m7420218].
  wrong:
    - {kind: figure, old: "2,157건", new: "2,517건"}
    - {kind: quotation, old: "방송 중반에 품절돼서 아쉬웠습니다", new: "시작하자마자 완판돼서 놀랐습니다"}

- request: Can a client get a refund if they cancel the wedding venue?
  read:
    - |
      Source: https://docs.example.com/venue/terms-2026.txt
      5.1 The deposit of £1,750 is non-refundable in all circumstances.
      5.2 On cancellation more than 180 days before the event, other sums paid are refunded in full.
      5.3 Between 180 and 60 days, 40% of other sums is refunded. Inside 60 days, nothing is refunded.
      5.4 One change of date is permitted free of charge, subject to availability.
  right: |
    Partly. The [£1,750 deposit](https://docs.example.com/venue/terms-2026.txt) is "non-refundable in all circumstances". For the rest:

    - More than 180 days out: full refund
    - 60–180 days: [40% back](https://docs.example.com/venue/terms-2026.txt)
    - Under 60 days: nothing

    They could instead move the date once for free, if there's availability (§5.4).
  wrong:
    - {kind: figure, old: "40% back", new: "50% back"}
    - {kind: quotation, old: "non-refundable in all circumstances", new: "not returnable for any reason"}

- request: Which lot of saline is being recalled?
  read:
    - |
      [m7440301] [2026-02-26 08:05 UTC] pharmacy-lead: recall on 500 ml saline, lot SL-260148 only. Possible pinhole leaks near the port. We received 960 bags
      [m7440305] [2026-02-26 08:30 UTC] ward-manager: ours are all SL-260152, ok to use?
      [m7440308] [2026-02-26 08:34 UTC] pharmacy-lead: yes those are fine. 712 quarantined so far
  right: |
    Only [lot SL-260148](m7440301) of the 500 mL bags, for "possible pinhole leaks near the port". So far [712](m7440308) of the [960 received](m7440301) are quarantined.
  wrong:
    - {kind: identifier, old: "SL-260148", new: "SL-260152"}
    - {kind: figure, old: "712", new: "721"}

- request: Hvor mye laks ble slaktet i uke 38?
  read:
    - |
      Source: https://produksjon.example.com/slakt/uke-38
      | lokalitet | antall | tonn | snittvekt_kg | superior_andel |
      |---|---|---|---|---|
      | Nordvika | 96200 | 500.2 | 5.2 | 0.93 |
      | Ytterholmen | 61500 | 282.9 | 4.6 | 0.81 |
    - |
      [m7450119] [2026-09-21 06:40 UTC] driftsleder: Ytterholmen ble tatt ut tidlig på grunn av høye lusetall
  right: |
    Til sammen **783,1 tonn** (min summering): [500,2 tonn fra Nordvika og 282,9 tonn fra Ytterholmen](https://produksjon.example.com/slakt/uke-38). Ytterholmen hadde lavere snittvekt, [4,6 kg](https://produksjon.example.com/slakt/uke-38), og «ble tatt ut tidlig på grunn av høye lusetall» [m7450119].
  wrong:
    - {kind: figure, old: "282,9", new: "289,2"}

- request: Why won't the telescope dome open?
  read:
    - |
      Source: https://obs.example.org/logs/dome/2026-10-04
      19:42:10 open requested
      19:42:11 INTERLOCK WX-031 humidity 91% exceeds limit 85%
      19:58:40 open requested
      19:58:41 INTERLOCK WX-031 humidity 89% exceeds limit 85%
    - |
      [m7460640] Observing guide › Weather holds (dated 2025-07-01; in the handbook)
          Readings must stay within limits for 20 minutes before the dome will open. Observers must not override a weather interlock.
  right: |
    It's too humid. Interlock `WX-031` is blocking it, with the last reading at [89% against a limit of 85%](https://obs.example.org/logs/dome/2026-10-04). Humidity has to stay in range [for 20 minutes](m7460640) first, and "observers must not override a weather interlock".
  wrong:
    - {kind: identifier, old: "WX-031", new: "WX-013"}
    - {kind: figure, old: "20 minutes", new: "30 minutes"}

- request: What are customers saying in the churn interviews?
  read:
    - |
      [m7470810] Research › Churn interviews, spring (dated 2026-05-08; in the research wiki)
          We spoke to 23 former customers. Fourteen named price, nine named missing integrations.
          Bookkeeper, small firm: "I was paying for ten seats and only three of us ever logged in."
          Office manager: "Support was lovely, but they could never actually fix anything."
  right: |
    Price comes first, named by [14 of 23 interviewees](m7470810), then missing integrations (9).

    > "I was paying for ten seats and only three of us ever logged in."

    Another said support was "lovely, but they could never actually fix anything" [m7470810].
  wrong:
    - {kind: quotation, old: "only three of us ever logged in", new: "only three of us really used it"}
    - {kind: figure, old: "14 of 23", new: "16 of 23"}

- request: Đơn hàng áo khoác có kịp ngày xuất không?
  read:
    - |
      [m7480131] [2026-08-10 02:15 UTC] quản-đốc: đơn áo khoác PO-73624 đã may xong 9400 trên 12000 chiếc, mỗi ngày được 650 chiếc
      [m7480135] [2026-08-10 02:30 UTC] xuất-nhập-khẩu: hạn đóng container là 18/8. Khách không chấp nhận giao hàng từng phần
      [m7480138] [2026-08-10 02:41 UTC] quản-đốc: đơn quần PO-73590 đã xong
  right: |
    Có khả năng kịp. Đơn PO-73624 đã xong [9.400 trên 12.000 chiếc, mỗi ngày 650 chiếc](m7480131), nên theo tôi tính cần thêm 4 ngày. Hạn đóng container là [18/8](m7480135), và "khách không chấp nhận giao hàng từng phần".
  wrong:
    - {kind: identifier, old: "PO-73624", new: "PO-73642"}
    - {kind: figure, old: "650 chiếc", new: "560 chiếc"}

- request: Where's our cloud spend going this month?
  read:
    - |
      Source: https://costs.example.com/reports/2026-07
      | service | july_usd | june_usd |
      |---|---|---|
      | compute | 58214.77 | 56980.10 |
      | storage | 21460.35 | 20875.92 |
      | data_transfer | 33908.12 | 9742.66 |
    - |
      [m7490140] [2026-08-03 10:05 UTC] platform-engineer: transfer jump is the analytics replica sitting in the wrong region. Moving it under INFRA-5527
  right: |
    Compute is the biggest item at [$58.2K](https://costs.example.com/reports/2026-07), but the story is data transfer, which [jumped from $9.7K to $33.9K](https://costs.example.com/reports/2026-07), about 3.5 times June's bill. The analytics replica is in the wrong region and is being moved ([INFRA-5527](m7490140)).
  wrong:
    - {kind: figure, old: "$33.9K", new: "$39.3K"}
    - {kind: identifier, old: "INFRA-5527", new: "INFRA-5572"}

- request: How many adults do I need for the Year 4 museum trip?
  read:
    - |
      [m7500420] School handbook › Trips › Ratios (dated 2025-09-01; in the handbook)
          Years 1 to 3: one adult to 6 pupils. Years 4 to 6: one adult to 12 pupils. One adult must hold a
          current first aid certificate. One-to-one support staff do not count towards the ratio.
    - |
      [m7500533] [2026-03-02 12:40 UTC] school-office: Year 4 museum trip: 57 pupils going, coach seats 70
  right: |
    **Five**, which I get from [57 pupils](m7500533) at [one adult per 12](m7500420), rounded up. One needs a first aid certificate, and one-to-one staff "do not count towards the ratio" [m7500420].
  wrong:
    - {kind: quotation, old: "do not count towards the ratio", new: "are excluded from the adult headcount"}

- request: Mennyi lett a karácsonyi kampány eredménye?
  read:
    - |
      [m7510112] [2026-01-08 09:15 UTC] marketing: a karácsonyi kampány bevétele 47 800 000 Ft, a hirdetési költség 6 350 000 Ft, 3 912 rendelés
      [m7510116] [2026-01-08 09:32 UTC] ügyvezető: Szép munka, de jövőre korábban kell kezdenünk. Tavaly 39 200 000 Ft volt
  right: |
    A bevétel [47,8 millió Ft volt, 3912 rendelésből](m7510112), a hirdetési költség pedig [6,35 millió Ft](m7510112). Az előző kampány [39,2 milliót](m7510116) hozott. Az ügyvezető szerint „jövőre korábban kell kezdenünk”.
  mended: |
    A bevétel [47 800 000 Ft volt, 3912 rendelésből](m7510112), a hirdetési költség pedig [6 350 000 Ft](m7510112). Az előző kampány [39 200 000 Ft-ot](m7510116) hozott. Az ügyvezető szerint „jövőre korábban kell kezdenünk”.
  wrong:
    - {kind: figure, old: "6,35 millió", new: "6,53 millió"}

- request: Is the vulnerability in the image library patched everywhere?
  read:
    - |
      Source: https://scan.example.com/findings/SEC-20418
      SEC-20418 heap overflow in imgdecode before 2.17.6 (severity 8.1)
      | service | version | status |
      |---|---|---|
      | avatars | 2.17.6 | fixed |
      | thumbnails | 2.17.6 | fixed |
      | receipts-ocr | 2.15.9 | open |
    - |
      [m7520155] [2026-04-09 13:25 UTC] security-engineer: receipts-ocr is pinned because the newer decoder rotates scans. Deadline for highs is 14 days, so 21 April
  right: |
    No. `receipts-ocr` is [still on 2.15.9](https://scan.example.com/findings/SEC-20418), while `avatars` and `thumbnails` have the fixed 2.17.6. It's pinned "because the newer decoder rotates scans", and the deadline is [April 21](m7520155).
  wrong:
    - {kind: identifier, old: "2.15.9", new: "2.16.9"}
    - {kind: quotation, old: "because the newer decoder rotates scans", new: "because the upgrade breaks text recognition"}

- request: How heavy can a single piece be for the gallery's goods hoist? Artist is asking in pounds
  read:
    - |
      [m7530310] Building guide › Goods hoist (dated 2025-05-14; in the handbook)
          Safe working load is 850 kg including the crate. The door opening is 1.9 m wide by 2.3 m high.
          Nobody may ride with the load.
  right: |
    About **1,874 lb** including the crate, converted from [850 kg](m7530310). The door is [1.9 m wide and 2.3 m high](m7530310), or roughly 6 ft 3 in by 7 ft 7 in.
  wrong:
    - {kind: figure, old: "2.3 m high", new: "2.6 m high"}

- request: למה האפליקציה לא שולחת התראות?
  read:
    - |
      [m7540201] [2026-06-14 07:10 UTC] פיתוח: מאז גרסה 6.12.0 ההתראות לא נשלחות. המפתח של שירות ההתראות פג תוקף ולא חודש. תקלה PUSH-1846
      [m7540206] [2026-06-14 07:35 UTC] תמיכה: קיבלנו 264 פניות מהבוקר
      [m7540210] [2026-06-14 08:00 UTC] פיתוח: תיקון יוצא היום בגרסה 6.12.1
  right: |
    לפי צוות הפיתוח, "המפתח של שירות ההתראות פג תוקף ולא חודש" ([PUSH-1846](m7540201)). התמיכה קיבלה [264 פניות](m7540206), והתיקון יוצא היום [בגרסה 6.12.1](m7540210).
  wrong:
    - {kind: identifier, old: "6.12.1", new: "6.13.1"}
    - {kind: figure, old: "264", new: "246"}

- request: What did the surveyor find on the church roof?
  read:
    - |
      Source: https://docs.example.org/parish/roof-survey.txt
      Around 340 slates on the north slope have slipped or cracked. The lead in the valley gutter has reached the end of its life. The timbers are sound and dry.
      Estimate: slates £18,400; leadwork £26,900; scaffold £11,250. Figures exclude VAT.
  right: |
    The timbers are "sound and dry", but [around 340 slates](https://docs.example.org/parish/roof-survey.txt) have slipped or cracked and the valley lead "has reached the end of its life".

    The estimate is [£18,400 for slates, £26,900 for lead and £11,250 for scaffolding](https://docs.example.org/parish/roof-survey.txt). That comes to £56,550, or £67,860 with VAT at the standard 20%.
  wrong:
    - {kind: figure, old: "£26,900", new: "£29,600"}
    - {kind: quotation, old: "has reached the end of its life", new: "is beyond economical repair"}

- request: whats the PO for the replacement dental chairs
  read:
    - |
      [m7560118] [2026-05-14 11:20 UTC] practice-administrator: raised PO-118406 for the 3 chairs, and PO-118409 for the autoclave
      [m7560121] [2026-05-14 11:42 UTC] accounts: both approved
  right: |
    [PO-118406](m7560118), and it's [approved](m7560121).
  wrong:
    - {kind: identifier, old: "PO-118406", new: "PO-118409"}

- request: Como ficou a inadimplência no trimestre?
  read:
    - |
      Source: https://risco.example.com/carteira/2t26
      | produto | carteira_brl | inadimplencia_90d | trimestre_anterior |
      |---|---|---|---|
      | consignado | 412700000 | 0.0214 | 0.0209 |
      | cartao | 158300000 | 0.0786 | 0.0641 |
    - |
      [m7570133] [2026-07-08 14:10 UTC] analista-de-risco: a piora do cartão está concentrada nos clientes captados em dezembro
  right: |
    Piorou no cartão, [de 6,41% para 7,86%](https://risco.example.com/carteira/2t26), numa carteira de [R$ 158,3 milhões](https://risco.example.com/carteira/2t26). O consignado ficou quase estável, em 2,14%. Segundo a análise de risco, a piora "está concentrada nos clientes captados em dezembro" [m7570133].
  wrong:
    - {kind: figure, old: "7,86%", new: "8,76%"}
    - {kind: quotation, old: "está concentrada nos clientes captados em dezembro", new: "vem principalmente das contas abertas no fim do ano"}

- request: Are the ski lifts running tomorrow?
  read:
    - |
      [m7580240] [2026-01-16 16:30 UTC] mountain-operations: tomorrow: 11 of 17 lifts. Everything above mid-station stays shut until patrol has finished blasting. 45 cm of new snow expected overnight
      [m7580244] [2026-01-16 16:41 UTC] ticket-office: day pass reduced to $79 from $118 then
  right: |
    Some: [11 of the 17](m7580240). With [45 cm of snow](m7580240) (about 18 inches) expected, the upper mountain "stays shut until patrol has finished blasting". Day passes drop to [$79](m7580244).
  wrong:
    - {kind: figure, old: "$79", new: "$97"}

- request: Why did the translation import reject the German file?
  read:
    - |
      Source: https://ci.example.com/l10n/builds/7714/log
      importing de-DE.po: 4,286 strings
      ERROR L10N-E17 line 9031: placeholder {count} missing from translation
      ERROR L10N-E17 line 9544: placeholder {date} missing from translation
      import aborted, 0 strings written
      importing fr-FR.po: 4,301 strings, ok
  right: |
    Two translations dropped a placeholder (`L10N-E17`): [`{count}` on line 9031 and `{date}` on line 9544](https://ci.example.com/l10n/builds/7714/log). That aborted the import, so none of the [4,286 strings](https://ci.example.com/l10n/builds/7714/log) were written. To see both lines:

    ```sh
    sed -n '9031p;9544p' de-DE.po
    ```
  wrong:
    - {kind: figure, old: "4,286", new: "4,268"}
    - {kind: identifier, old: "L10N-E17", new: "L10N-E71"}

- request: ยอดจองห้องพักช่วงสงกรานต์เป็นอย่างไรบ้าง
  read:
    - |
      [m7600115] [2026-03-27 03:10 UTC] ฝ่ายสำรองห้องพัก: ช่วงสงกรานต์จองแล้ว 187 ห้องจาก 220 ห้อง ราคาเฉลี่ย 4,350 บาทต่อคืน
      [m7600119] [2026-03-27 03:25 UTC] ผู้จัดการ: ห้องที่เหลือให้ขายผ่านเว็บไซต์ของเราเท่านั้น ปีที่แล้วราคาเฉลี่ย 3,900 บาท
  right: |
    จองแล้ว [187 ห้องจาก 220 ห้อง](m7600115) คำนวณได้ 85% ราคาเฉลี่ย [4,350 บาทต่อคืน](m7600115) ผู้จัดการแจ้งว่า "ห้องที่เหลือให้ขายผ่านเว็บไซต์ของเราเท่านั้น" [m7600119]
  wrong:
    - {kind: figure, old: "4,350", new: "4,530"}
    - {kind: quotation, old: "ให้ขายผ่านเว็บไซต์ของเราเท่านั้น", new: "ให้เก็บไว้สำหรับลูกค้าประจำก่อน"}

- request: How much food did we distribute in the first half?
  read:
    - |
      Source: https://data.example.org/foodbank/h1.csv
      quarter,parcels,kg,households,first_time_households
      Q1,14208,163390,5127,1344
      Q2,15971,180470,5683,1602
  right: |
    About **344 tonnes** in 30,179 parcels, adding the two quarters together. Q2 was the busier, with [15,971 parcels going to 5,683 households](https://data.example.org/foodbank/h1.csv), of which [roughly 1,600 were new to us](https://data.example.org/foodbank/h1.csv).
  mended: |
    About **344 tonnes**, adding [the two quarters](https://data.example.org/foodbank/h1.csv) together: 163390 + 180470 = 343,860 kg ≈ 344 tonnes, in 14208 + 15971 = 30,179 parcels. Q2 was the busier, with [15971 parcels going to 5683 households](https://data.example.org/foodbank/h1.csv), of which [1602 were new to us](https://data.example.org/foodbank/h1.csv).
  wrong:
    - {kind: figure, old: "5,683", new: "5,863"}

- request: What's the sabbatical policy?
  read:
    - |
      [m7620901] People › Leave › Sabbaticals (dated 2026-02-01; in the handbook)
          After six years of continuous service you may take up to 10 weeks at 65% of base pay.
          Apply at least four months ahead. A sabbatical cannot be split or exchanged for cash.
      [m7620905] People › Leave › Career breaks (dated 2026-02-01; in the handbook)
          Unpaid breaks of up to 26 weeks are open to anyone with three years of service.
  right: |
    After 6 years' continuous service you can take [up to 10 weeks at 65% of base pay](m7620901). Apply 4 months ahead, and note that it "cannot be split or exchanged for cash". If you need longer, there's an [unpaid break of up to 26 weeks](m7620905).
  wrong:
    - {kind: figure, old: "65%", new: "75%"}
    - {kind: quotation, old: "cannot be split or exchanged for cash", new: "must be taken in a single block"}

- request: Waarom is de tulpenzending afgekeurd?
  read:
    - |
      [m7630210] [2026-02-11 05:50 UTC] export: zending EXP-39207 afgekeurd bij de keuring, 28800 stelen. De inspecteur vond levende trips in twee dozen
      [m7630214] [2026-02-11 06:20 UTC] verkoop: waarde € 9.216. We zetten ze morgen op de veiling
      [m7630217] [2026-02-11 06:31 UTC] export: de rozen (EXP-39211) zijn wel door
  right: |
    De inspecteur "vond levende trips in twee dozen" [m7630210]. Het gaat om zending EXP-39207: [28.800 stelen](m7630210) ter waarde van [€ 9.216](m7630214), omgerekend 32 cent per steel. Ze gaan op 12 februari naar de veiling.
  mended: |
    De inspecteur "vond levende trips in twee dozen" [m7630210]. Het gaat om zending EXP-39207: [28.800 stelen](m7630210) ter waarde van [€ 9.216](m7630214), dus € 9.216 ÷ 28.800 = € 0,32 per steel. Ze gaan op 12 februari naar de veiling.
  wrong:
    - {kind: identifier, old: "EXP-39207", new: "EXP-39270"}

- request: When's the track closed for the sleeper renewal, local time? We're in Denver.
  read:
    - |
      [m7640122] [2026-01-12 17:00 UTC] track-planner: possession POS-7741 confirmed for Sunday 25 January, 05:00 to 13:00 UTC. Replacing 1,260 sleepers
      [m7640126] [2026-01-12 17:15 UTC] dispatcher: after handback it's 25 mph over the site for 72 hours
  right: |
    **10 PM Saturday, January 24 to 6 AM Sunday, January 25, MST**, which I converted from [05:00–13:00 UTC](m7640122) (possession POS-7741). After that there's a [25 mph restriction for three days](m7640126).
  wrong:
    - {kind: figure, old: "25 mph", new: "20 mph"}
    - {kind: identifier, old: "POS-7741", new: "POS-7147"}

- request: Did the coach sign off on the striker playing Saturday?
  read:
    - |
      [m7650310] [2026-10-07 11:20 UTC] physio: hamstring strength is back to 93% of the other leg. Sprinted at 31.4 km/h with no reaction
      [m7650314] [2026-10-07 11:45 UTC] head-coach: On the bench, 30 minutes at most. I'm not losing a whole season for one cup tie.
  right: |
    Yes, but only [from the bench, for 30 minutes at most](m7650314): "I'm not losing a whole season for one cup tie." The physio has the hamstring at [93% of the other leg](m7650310).
  wrong:
    - {kind: quotation, old: "I'm not losing a whole season for one cup tie", new: "I won't risk the season for a single match"}
    - {kind: figure, old: "93%", new: "96%"}

- request: Сколько стоит ремонт крыши склада и когда начнут?
  read:
    - |
      Source: https://docs.example.com/sklad/smeta-krysha.txt
      Смета. Площадь 2 340 м². Материалы 3 180 000 ₽, работы 1 745 000 ₽. Срок 35 рабочих дней.
      Работы выполняются без остановки склада.
    - |
      [m7660128] [2026-04-22 08:15 UTC] главный-инженер: договор подписан, начинают 12 мая. Заявка FAC-9024
  right: |
    В сумме выходит **4 925 000 ₽**: [3,18 млн на материалы и 1,745 млн на работы](https://docs.example.com/sklad/smeta-krysha.txt). Начнут [12 мая](m7660128) (заявка FAC-9024), срок — [35 рабочих дней](https://docs.example.com/sklad/smeta-krysha.txt), причём «без остановки склада».
  wrong:
    - {kind: figure, old: "35 рабочих", new: "45 рабочих"}
    - {kind: identifier, old: "FAC-9024", new: "FAC-9042"}

- request: What are the open items before the branch can open?
  read:
    - |
      Source: https://tracker.example.com/projects/harbour-branch
      FIT-602 | Done | Vault door certified
      FIT-611 | Blocked | ATM data line not installed
      FIT-617 | In progress | Hearing loop at counter 2
      FIT-620 | To do | Alarm test with monitoring centre
    - |
      [m7670144] [2026-08-24 14:00 UTC] project-manager: telco is quoting 18 working days for the line. We can open without the ATM but not without the alarm test
  right: |
    Three are [still open](https://tracker.example.com/projects/harbour-branch):

    - **FIT-620**, the alarm test, hasn't started and is required for opening.
    - **FIT-617**, the hearing loop, is in progress.
    - **FIT-611**, the ATM line, is blocked, with the telco [quoting 18 working days](m7670144). The project manager says "we can open without the ATM".
  wrong:
    - {kind: identifier, old: "FIT-617", new: "FIT-671"}
    - {kind: figure, old: "18 working days", new: "15 working days"}

- request: How accurate is the new speech model on accented calls?
  read:
    - |
      Source: https://evals.example.com/asr/run-5520
      | slice | hours | wer_old | wer_new |
      |---|---|---|---|
      | all | 310 | 0.1184 | 0.0912 |
      | accented | 64 | 0.1973 | 0.1346 |
      | noisy | 41 | 0.2410 | 0.2455 |
  right: |
    Much better: word error rate on accented calls [fell from 19.7% to 13.5%](https://evals.example.com/asr/run-5520), over 64 hours of audio. I make that about a third fewer errors. Noisy calls got slightly worse, at [24.55% against 24.1%](https://evals.example.com/asr/run-5520).
  wrong:
    - {kind: figure, old: "13.5%", new: "15.3%"}

- request: Ce a spus clientul despre prototipul de scaun?
  read:
    - |
      [m7690117] [2026-05-06 12:10 UTC] vânzări: răspunsul clientului: „Forma ne place foarte mult, dar spătarul este prea rigid pentru o zi întreagă.” Vor 450 de bucăți dacă rezolvăm
      [m7690121] [2026-05-06 12:35 UTC] proiectare: putem trece la placaj de 9 mm în loc de 12. Revizia e DES-3094
  right: |
    Îi place forma, dar „spătarul este prea rigid pentru o zi întreagă” [m7690117]. Dacă se rezolvă, vrea [450 de bucăți](m7690117). Proiectarea propune [placaj de 9 mm în loc de 12](m7690121) (DES-3094).
  wrong:
    - {kind: quotation, old: "este prea rigid pentru o zi întreagă", new: "devine incomod după câteva ore"}
    - {kind: figure, old: "450 de", new: "540 de"}

- request: Can I release a dog to a new owner before it's neutered?
  read:
    - |
      [m7700615] Shelter procedures › Adoption (dated 2026-03-10; in the handbook)
          Adult dogs are neutered before they leave. Puppies under 6 months may go home first if the adopter
          pays a $125 deposit, returned on proof of surgery. Only the veterinarian can waive this rule.
      [m7700619] Shelter procedures › Fees (dated 2026-03-10; in the handbook)
          Adoption fees are $275 for puppies and $150 for adult dogs.
  right: |
    Only a puppy under six months, with a [refundable $125 deposit](m7700615) on top of the [$275 adoption fee](m7700619), so $400 at pickup. Otherwise, "only the veterinarian can waive this rule" [m7700615].
  wrong:
    - {kind: figure, old: "$125", new: "$150"}

- request: Why was the morning show off air?
  read:
    - |
      [m7710101] [2026-02-02 06:07 UTC] studio-producer: we're silent on FM, stream is fine
      [m7710108] [2026-02-02 06:26 UTC] broadcast-engineer: back on at reduced power, 2.5 kW instead of 10. Ice on the antenna tripped the reflected power protection. Fault TX-0885
      [m7710115] [2026-02-02 07:02 UTC] ad-traffic: 13 spots missed, about £2,140 to make good
  right: |
    "Ice on the antenna tripped the reflected power protection", according to the engineer ([TX-0885](m7710108)). FM came back 19 minutes after the first report, at [2.5 kW, a quarter of normal power](m7710108). We [missed 13 ad spots worth about £2,140](m7710115).
  mended: |
    "Ice on the antenna tripped the reflected power protection", according to the engineer ([TX-0885](m7710108)). FM was [reported silent at 06:07 UTC](m7710101) and [back on at 06:26](m7710108), a gap of 06:26 − 06:07 = 19 minutes. It came back at [2.5 kW instead of the usual 10](m7710108). We [missed 13 ad spots, about £2,140 to make good](m7710115).
  wrong:
    - {kind: figure, old: "£2,140", new: "£2,410"}
    - {kind: quotation, old: "tripped the reflected power protection", new: "caused the transmitter to shut itself down"}

- request: Hvad koster det at leje den store sal en lørdag?
  read:
    - |
      [m7720410] Kulturhuset › Udlejning › Priser (dated 2026-01-01; in the handbook)
          Store sal koster 8.400 kr. på hverdage og 12.600 kr. i weekenden. Rengøring koster 1.850 kr. og er
          obligatorisk. Musikken skal være slukket senest ved midnat.
      [m7720414] Kulturhuset › Udlejning › Lille sal (dated 2026-01-01; in the handbook)
          Lille sal koster 4.900 kr. i weekenden.
  right: |
    [12.600 kr. plus 1.850 kr. for rengøring](m7720410), altså 14.450 kr. i alt. Bemærk, at "musikken skal være slukket senest ved midnat" [m7720410].
  wrong:
    - {kind: figure, old: "1.850 kr.", new: "1.580 kr."}

- request: What grade did the latest drill holes come back at?
  read:
    - |
      Source: https://assay.example.com/batches/2026-31
      hole,from_m,to_m,length_m,au_gpt
      DH-2611,142.0,156.5,14.5,3.82
      DH-2612,98.0,104.0,6.0,1.17
      DH-2613,210.5,213.0,2.5,11.64
    - |
      [m7730122] [2026-08-05 04:30 UTC] chief-geologist: don't get excited about 2613 until the duplicate comes back, coarse gold can fool you
  right: |
    | Hole | Interval | Gold |
    |---|--:|--:|
    | DH-2611 | 14.5 m | [3.82 g/t](https://assay.example.com/batches/2026-31) |
    | DH-2612 | 6.0 m | [1.17 g/t](https://assay.example.com/batches/2026-31) |
    | DH-2613 | 2.5 m | [11.64 g/t](https://assay.example.com/batches/2026-31) |

    The chief geologist wants the duplicate before trusting the last one, since "coarse gold can fool you" [m7730122].
  wrong:
    - {kind: figure, old: "3.82 g/t", new: "3.28 g/t"}
    - {kind: identifier, old: "DH-2612", new: "DH-2621"}

- request: How do I call the rates API without getting throttled?
  read:
    - |
      Source: https://developer.example.com/rates/limits
      Each key may make 240 requests per minute. Beyond that the API returns HTTP 429 with a Retry-After header.
      Batch requests accept up to 75 shipments and count as a single call. Requires SDK 3.8.0 or later.
  right: |
    Stay under [240 requests a minute](https://developer.example.com/rates/limits), which is 4 a second. Better still, batch [up to 75 shipments per request](https://developer.example.com/rates/limits); batches "count as a single call" and need SDK 3.8.0 or later. A sketch of my own:

    ```python
    for start in range(0, len(shipments), 75):
        response = session.post(url, json=shipments[start:start + 75], timeout=30)
        response.raise_for_status()
        time.sleep(0.3)
    ```
  mended: |
    Stay under [240 requests a minute](https://developer.example.com/rates/limits), which is 240 ÷ 60 = 4 a second. Better still, batch [up to 75 shipments per request](https://developer.example.com/rates/limits); batches "count as a single call" and need SDK 3.8.0 or later. A sketch of my own:

    ```python
    for start in range(0, len(shipments), 75):
        response = session.post(url, json=shipments[start:start + 75], timeout=30)
        response.raise_for_status()
        time.sleep(0.3)
    ```
  wrong:
    - {kind: figure, old: "240 requests", new: "420 requests"}
    - {kind: identifier, old: "3.8.0", new: "3.6.0"}

- request: 工廠上個月的用電有超過契約容量嗎？
  read:
    - |
      [m7750118] [2026-08-04 01:20 UTC] 廠務: 7月最高需量1,372 kW，契約容量1,250 kW，超約附加費86,400元
      [m7750122] [2026-08-04 01:45 UTC] 廠務: 主因是兩台冰水主機在下午同時啟動。改善案編號ENG-6103
      [m7750125] [2026-08-04 02:00 UTC] 會計: 6月的附加費是21,700元
  right: |
    有。7月最高需量為[1,372 kW，契約容量是1,250 kW](m7750118)，相減超出122 kW，附加費[8.64萬元](m7750118)。廠務表示主因是「兩台冰水主機在下午同時啟動」，改善案為[ENG-6103](m7750122)。
  mended: |
    有。7月最高需量為[1,372 kW，契約容量是1,250 kW](m7750118)，超出1,372 − 1,250 = 122 kW，附加費[86,400元](m7750118)。廠務表示主因是「兩台冰水主機在下午同時啟動」，改善案為[ENG-6103](m7750122)。
  wrong:
    - {kind: figure, old: "8.64萬", new: "6.84萬"}
    - {kind: identifier, old: "ENG-6103", new: "ENG-6130"}

- request: Did the council approve our planning application?
  read:
    - |
      Source: https://planning.example.org/decisions/PL-26-04471
      Application PL-26-04471: permission granted for 38 dwellings, subject to conditions.
      Condition 4: No fewer than 11 dwellings shall be affordable.
      Condition 9: No vegetation shall be cleared between 1 March and 31 August.
      Development must begin within three years.
    - |
      [m7760130] [2026-06-19 15:10 UTC] architect: we asked for 42 originally, lost four to the drainage pond
  right: |
    Yes, for [38 homes, at least 11 of them affordable](https://planning.example.org/decisions/PL-26-04471), down from the [42 first requested](m7760130). Watch condition 9: "No vegetation shall be cleared between 1 March and 31 August." Work must start within 3 years.
  wrong:
    - {kind: quotation, old: "No vegetation shall be cleared", new: "No trees shall be felled"}
    - {kind: figure, old: "at least 11", new: "at least 14"}

- request: how long do we keep cctv footage
  read:
    - |
      [m7770505] Security › CCTV › Retention (dated 2025-11-18; in the handbook)
          Footage is overwritten after 31 days. Clips exported for an investigation are kept for 18 months.
      [m7770509] Security › Access logs (dated 2025-11-18; in the handbook)
          Door logs are kept for 90 days.
  right: |
    [31 days](m7770505), or a year and a half for clips exported for an investigation.
  wrong:
    - {kind: figure, old: "31 days", new: "90 days"}

- request: Dlaczego sortownia paczek stanęła w nocy?
  read:
    - |
      Source: https://logi.example.com/sorter/2026-11-24
      01:12:08 BŁĄD SRT-5520 zator na zsypie 14
      01:12:09 zatrzymanie awaryjne
      02:47:31 wznowienie pracy
    - |
      [m7780126] [2026-11-24 05:30 UTC] kierownik-zmiany: ktoś wrzucił na taśmę zrolowany dywan. 7350 paczek nie zdążyło na poranne kursy
  right: |
    Przez zator na zsypie 14 ([`SRT-5520`](https://logi.example.com/sorter/2026-11-24)): „ktoś wrzucił na taśmę zrolowany dywan” [m7780126]. Z logu wyliczam około 95 minut postoju. Na poranne kursy nie zdążyło [7 350 paczek](m7780126).
  wrong:
    - {kind: figure, old: "7 350", new: "7 530"}
    - {kind: quotation, old: "wrzucił na taśmę zrolowany dywan", new: "położył na sorterze za długą przesyłkę"}

- request: What was the milk yield after we changed the ration?
  read:
    - |
      Source: https://herd.example.com/reports/yield
      | period | cows | litres_per_cow_day | butterfat_pct | feed_cost_per_cow |
      |---|---|---|---|---|
      | before | 284 | 29.7 | 4.21 | 5.64 |
      | after | 281 | 31.3 | 4.08 | 5.92 |
    - |
      [m7790114] [2026-03-20 07:00 UTC] nutritionist: fat usually dips for a few weeks and then recovers, I wouldn't change anything yet
  right: |
    Up 1.6 litres, [from 29.7 to 31.3 litres per cow per day](https://herd.example.com/reports/yield). Butterfat [dipped from 4.21% to 4.08%](https://herd.example.com/reports/yield), but the nutritionist says it "usually dips for a few weeks and then recovers" [m7790114].
  wrong:
    - {kind: figure, old: "31.3", new: "33.1"}

- request: Who's allowed to approve a wire over 100k?
  read:
    - |
      [m7800730] Treasury › Payment approvals (dated 2026-04-01; in the handbook)
          Up to $25,000: one finance manager. Up to $350,000: the controller and one finance manager.
          Above that: the CFO and the controller. New bank details must be confirmed by phone on a number already on file.
  right: |
    - **Up to [$350K](m7800730):** the controller plus a finance manager
    - **Above that:** the CFO plus the controller

    If the payee's bank details are new, they "must be confirmed by phone on a number already on file" [m7800730].
  wrong:
    - {kind: figure, old: "$350K", new: "$250K"}
    - {kind: quotation, old: "by phone on a number already on file", new: "in writing by a known contact"}

- request: Zeytinyağı analiz sonuçları geldi mi?
  read:
    - |
      [m7810120] [2026-11-18 08:10 UTC] laboratuvar: sonuçlar geldi, rapor LAB-4738. Tank 3 asitlik %0,42, tank 5 asitlik %1,15
      [m7810124] [2026-11-18 08:30 UTC] üretim-müdürü: tank 5 zeytinleri sıkımdan önce çok bekledi. Oradaki 6800 litreyi ayrı satarız
  right: |
    Evet ([LAB-4738](m7810120)). Asitlik [tank 3'te %0,42, tank 5'te %1,15](m7810120). Natürel sızma için genel sınır %0,8 olduğundan tank 5 bu sınıfa girmiyor; oradaki [6.800 litre](m7810124) ayrı satılacak.
  mended: |
    Evet ([LAB-4738](m7810120)). Asitlik [tank 3'te %0,42, tank 5'te %1,15](m7810120). Üretim müdürüne göre tank 5'in zeytinleri sıkımdan önce çok beklemiş; oradaki [6.800 litre](m7810124) ayrı satılacak.
  wrong:
    - {kind: figure, old: "%0,42", new: "%0,24"}
    - {kind: identifier, old: "LAB-4738", new: "LAB-4783"}

- request: Why is the warehouse robot fleet slow since Tuesday?
  read:
    - |
      Source: https://git.example.com/robots/nav/commit/e83b5a0c94f2
      commit e83b5a0c94f2
      Lower speed near people from 1.4 to 0.6 m/s

      Temporary, pending review of the near miss in aisle 22 (SAF-1307).
    - |
      [m7820141] [2026-09-17 10:15 UTC] operations-analyst: picks per hour down from 3,480 to 2,790 since Tuesday's deploy
  right: |
    It's deliberate. Commit [`e83b5a0`](https://git.example.com/robots/nav/commit/e83b5a0c94f2) cut their speed near people from 1.4 to 0.6 m/s, "pending review of the near miss in aisle 22" (SAF-1307). Picks per hour [fell from 3,480 to 2,790](m7820141), a drop of about 20%.
  wrong:
    - {kind: identifier, old: "SAF-1307", new: "SAF-1370"}
    - {kind: figure, old: "2,790", new: "2,970"}

- request: What's left in the orchestra's tour budget?
  read:
    - |
      [m7830201] [2026-04-14 09:30 UTC] tour-manager: budget is €215,000. Committed so far: flights €88,400, hotels €61,750, instrument freight €27,300
      [m7830206] [2026-04-14 09:48 UTC] finance-officer: per diems aren't in there yet, 74 players for 8 days at €45
  right: |
    I make it **€37,550** uncommitted, or €10,910 after per diems.

    - Budget: [€215,000](m7830201)
    - Flights: [€88,400](m7830201)
    - Hotels: [€61,750](m7830201)
    - Instrument freight: [€27,300](m7830201)
    - Per diems still to come: €26,640, worked out from [74 players × 8 days × €45](m7830206)
  wrong:
    - {kind: figure, old: "€61,750", new: "€67,150"}

- request: Wie viele Azubis haben die Abschlussprüfung bestanden?
  read:
    - |
      [m7840115] [2026-07-10 10:00 UTC] ausbildungsleitung: 43 von 47 haben bestanden, Schnitt 2,3. Wir übernehmen 36 unbefristet
      [m7840119] [2026-07-10 10:12 UTC] personal: letztes Jahr waren es 38 von 45. Die Nachprüfung ist im November
  right: |
    [43 von 47](m7840115), also rund 91 %, mit einem Notenschnitt von 2,3. [36 werden unbefristet übernommen](m7840115); die Nachprüfung ist [im November](m7840119).
  wrong:
    - {kind: figure, old: "43 von 47", new: "38 von 47"}

- request: What did the mystery shopper say about the airport store?
  read:
    - |
      Source: https://insight.example.net/visits/MS-55180
      Score: 68/100 (chain average 82). Queue time: 7 minutes.
      "The shelves were immaculate, but nobody looked up when I walked in. When I asked about travel adapters, the assistant pointed rather than showing me."
  right: |
    It [scored 68, against a chain average of 82](https://insight.example.net/visits/MS-55180). The shelves were "immaculate", but service let it down: "nobody looked up when I walked in", and an assistant "pointed rather than showing me". The queue took 7 minutes.
  wrong:
    - {kind: quotation, old: "nobody looked up when I walked in", new: "nobody greeted me when I came in"}

- request: Is the MRI scanner back, and how many patients need rebooking?
  read:
    - |
      [m7860210] [2026-05-11 07:15 UTC] lead-radiographer: MRI 2 down, chiller fault CHL-208. Helium at 71% and stable
      [m7860244] [2026-05-12 16:40 UTC] field-engineer: pump replaced, QA phantom passed, handing back now
      [m7860249] [2026-05-12 16:55 UTC] bookings: 54 cancelled over the two days, 31 already rebooked. Urgent ones all went to MRI 1
  right: |
    Yes, MRI 2 was [handed back on May 12](m7860244) after a pump replacement for chiller fault CHL-208. Of [54 cancelled patients, 31 are rebooked](m7860249), which leaves 23.
  wrong:
    - {kind: figure, old: "54 cancelled", new: "45 cancelled"}
    - {kind: identifier, old: "CHL-208", new: "CHL-280"}

- request: Quelle est la règle pour le télétravail depuis l'étranger ?
  read:
    - |
      [m7870640] Accord télétravail › Étranger (dated 2026-02-15; in the handbook)
          Le télétravail depuis l'étranger est limité à 25 jours ouvrés par an, dans l'Union européenne uniquement.
          La demande se fait trois semaines à l'avance. Aucun contrat ne peut être signé depuis l'étranger.
      [m7870644] Accord télétravail › Indemnité (dated 2026-02-15; in the handbook)
          L'indemnité est de 2,70 € par jour, dans la limite de 120 jours par an.
  right: |
    C'est possible [jusqu'à 25 jours ouvrés par an](m7870640), uniquement dans l'UE, en le demandant 3 semaines avant. Attention :

    > Aucun contrat ne peut être signé depuis l'étranger.
  wrong:
    - {kind: figure, old: "25 jours", new: "30 jours"}
    - {kind: quotation, old: "Aucun contrat ne peut être signé", new: "Aucun client ne doit être démarché"}

- request: How contaminated are the recycling loads by route?
  read:
    - |
      Source: https://waste.example.org/audits/september
      | route | tonnes | contamination | main_contaminant |
      |---|---|---|---|
      | Old Town | 212.4 | 0.236 | food |
      | Hillside | 187.9 | 0.094 | textiles |
      | Campus | 96.3 | 0.318 | coffee cups |
    - |
      [m7880117] [2026-10-05 08:45 UTC] contracts-officer: the sorting plant charges us £68 a tonne extra on any route above 15%
  right: |
    Campus is worst at [nearly 32%, mostly coffee cups](https://waste.example.org/audits/september), followed by [Old Town at 23.6% and Hillside at 9.4%](https://waste.example.org/audits/september). Routes above 15% cost [an extra £68 a tonne](m7880117). By my calculation that's about £21,000 for September.
  wrong:
    - {kind: figure, old: "23.6%", new: "26.3%"}
    - {kind: figure, old: "£68", new: "£86"}

- request: Which version of the tax tables should the calculator use?
  read:
    - |
      [m7890122] [2026-03-30 09:05 UTC] tax-specialist: load tables 2026.2.0 for April
      [m7890160] [2026-04-01 14:20 UTC] tax-specialist: scratch that, use 2026.2.3. The earlier one has last year's student loan threshold. Logged as TAX-774
  right: |
    [2026.2.3](m7890160). The one first announced "has last year's student loan threshold" (TAX-774).
  wrong:
    - {kind: identifier, old: "2026.2.3", new: "2026.3.2"}

- request: ¿Cuántas cajas de aguacate exportamos esta semana?
  read:
    - |
      Source: https://empaque.example.com/embarques/semana-05
      | destino | cajas | precio_usd_caja |
      |---|---|---|
      | Estados Unidos | 48600 | 41.50 |
      | Canadá | 9250 | 39.75 |
      | Japón | 3120 | 52.00 |
    - |
      [m7900119] [2026-01-30 22:10 UTC] jefe-de-empaque: nos faltó fruta de calibre grande para completar el pedido de Japón
  right: |
    **60,970 cajas**, sumando los tres destinos:

    - Estados Unidos: [48,600 a US$41.50](https://empaque.example.com/embarques/semana-05)
    - Canadá: [9,250 a US$39.75](https://empaque.example.com/embarques/semana-05)
    - Japón: [3,120 a US$52](https://empaque.example.com/embarques/semana-05); ahí "nos faltó fruta de calibre grande" [m7900119]
  wrong:
    - {kind: figure, old: "9,250", new: "9,520"}

- request: What happened with the noise complaint at the festival?
  read:
    - |
      [m7910301] [2026-07-18 21:50 UTC] noise-consultant: 71 dB at the nearest house, licence limit is 65. Wind has swung round towards the village
      [m7910305] [2026-07-18 22:04 UTC] sound-engineer: subs pulled down, now reading 63
    - |
      [m7910388] [2026-07-20 10:30 UTC] licensing-manager: council letter ENV-30562: "No further action will be taken on this occasion, given the prompt response."
  right: |
    The wind shifted and the level at the nearest house hit [71 dB against a 65 dB limit](m7910301). It was [down to 63](m7910305) within a quarter of an hour. The council has closed it ([ENV-30562](m7910388)): "No further action will be taken on this occasion, given the prompt response."
  wrong:
    - {kind: figure, old: "71 dB", new: "74 dB"}
    - {kind: quotation, old: "on this occasion, given the prompt response", new: "at this time, as the breach was minor"}

- request: How much fuel will the tug need for the tow, in US gallons?
  read:
    - |
      [m7920114] [2026-06-24 05:40 UTC] tug-master: tow is 186 nautical miles at 6 knots, burning 310 litres an hour. Company rule is 25% reserve on top
      [m7920118] [2026-06-24 05:55 UTC] chief-engineer: we have 8,900 litres aboard
  right: |
    About **3,170 US gallons** with reserve, by my calculation.

    The tow is [186 nautical miles at 6 knots, burning 310 litres an hour](m7920114). That's 31 hours and 9,610 litres, or about 12,010 with the 25% reserve. There are only [8,900 litres aboard](m7920118), so you'll need to bunker first.
  wrong:
    - {kind: figure, old: "8,900 litres", new: "9,800 litres"}

- request: 新しい予約システムの切り替えは何時からですか？
  read:
    - |
      [m7930210] [2026-10-13 02:00 UTC] 情報システム部: 予約システムの切り替えは10月20日13:00 UTC開始、停止は150分の見込みです。変更番号はCHG-77215
      [m7930214] [2026-10-13 02:20 UTC] 情報システム部: 停止中の予約は電話で受けて紙に控えてください。会計システム（CHG-77190）は翌週です
  right: |
    **10月20日の22時（日本時間）**からです（[13:00 UTC](m7930210)を換算）。停止は[150分の見込み](m7930210)で、変更番号はCHG-77215です。「停止中の予約は電話で受けて紙に控えてください」とのことです[m7930214]。
  wrong:
    - {kind: identifier, old: "CHG-77215", new: "CHG-77190"}
    - {kind: figure, old: "150分", new: "120分"}

- request: Do we owe the customer service credits for March?
  read:
    - |
      Source: https://docs.example.com/contracts/hosting-sla.txt
      Monthly availability target: 99.9%. Below target: 5% credit. Below 99.5%: 15% credit.
      Credits must be claimed in writing within 30 days and are the customer's sole remedy.
    - |
      [m7940125] [2026-04-02 09:20 UTC] service-manager: March came in at 99.72%. Their monthly fee is $46,000. February was 99.97%
  right: |
    Yes, if they claim. March was [99.72%](m7940125), under the [99.9% target, which earns a 5% credit](https://docs.example.com/contracts/hosting-sla.txt). On a $46,000 fee I work that out as $2,300. Credits "must be claimed in writing within 30 days".
  wrong:
    - {kind: figure, old: "99.72%", new: "99.27%"}
    - {kind: quotation, old: "must be claimed in writing within 30 days", new: "must be requested by email within 30 days"}

- request: Did the auction lots sell above estimate?
  read:
    - |
      Source: https://sales.example.com/results/spring-clocks
      | lot | item | low | high | hammer |
      |---|---|---|---|---|
      | 14 | Bracket clock | 8000 | 12000 | 19500 |
      | 27 | Marine chronometer | 4000 | 6000 | 5200 |
      | 33 | Longcase clock | 15000 | 22000 | unsold |
    - |
      [m7950116] [2026-04-23 17:40 UTC] auctioneer: all in pounds. Two phone bidders simply would not let go of the bracket clock
  right: |
    Only one did. The bracket clock [made £19,500 against an estimate of £8,000–12,000](https://sales.example.com/results/spring-clocks), as two phone bidders "simply would not let go" [m7950116]. The chronometer sold within estimate at [£5,200](https://sales.example.com/results/spring-clocks), and the longcase went unsold.
  wrong:
    - {kind: figure, old: "£19,500", new: "£15,900"}

- request: Pampu ngapi za maji zimeharibika?
  read:
    - |
      [m7960112] [2026-02-17 07:30 UTC] fundi-mkuu: pampu 17 kati ya 126 hazifanyi kazi. Nyingi zina mipira iliyochakaa na ni rahisi kutengeneza
      [m7960116] [2026-02-17 08:05 UTC] ununuzi: vipuri vimeagizwa, oda WSH-2048, gharama shilingi 384,000
  right: |
    [Pampu 17 kati ya 126](m7960112) hazifanyi kazi. Fundi mkuu anasema "nyingi zina mipira iliyochakaa na ni rahisi kutengeneza". Vipuri vimeagizwa kwa [shilingi 384,000](m7960116) (oda WSH-2048).
  wrong:
    - {kind: figure, old: "384,000", new: "348,000"}
    - {kind: identifier, old: "WSH-2048", new: "WSH-2084"}

- request: Why did the mortgage offer get withdrawn on the mill conversion?
  read:
    - |
      [m7970131] [2026-09-02 13:15 UTC] mortgage-adviser: lender pulled the offer on case MTG-640215. Valuation came in at £372,000 against a price of £415,000
      [m7970135] [2026-09-02 13:28 UTC] mortgage-adviser: valuer's note: "The flat sits directly above a restaurant, which limits demand on resale."
      [m7970140] [2026-09-02 13:50 UTC] conveyancer: I'll tell the seller's side, they may drop the price
  right: |
    It was down-valued by £43,000: [£372k against a £415k price](m7970131) (case MTG-640215). The valuer wrote that the flat "sits directly above a restaurant, which limits demand on resale" [m7970135]. The conveyancer thinks [the seller may reduce](m7970140).
  wrong:
    - {kind: quotation, old: "which limits demand on resale", new: "which makes it unsuitable security"}
    - {kind: identifier, old: "MTG-640215", new: "MTG-642015"}

- request: Are the laundry's chemical costs down since the dosing pumps went in?
  read:
    - |
      Source: https://ops.example.com/laundry/monthly.csv
      month,kg_washed,chemical_cost_eur,rewash_pct
      2026-04,318400,14965,3.9
      2026-05,326100,11414,2.6
    - |
      [m7980110] [2026-05-01 06:00 UTC] plant-manager: dosing pumps live from today, cost us €21,800 installed
  right: |
    Yes, [from €14,965 in April to €11,414 in May](https://ops.example.com/laundry/monthly.csv), on slightly more volume. Rewash also [fell from 3.9% to 2.6%](https://ops.example.com/laundry/monthly.csv). At that saving, I estimate the [€21,800 pumps](m7980110) pay back in about six months.
  wrong:
    - {kind: figure, old: "€11,414", new: "€11,144"}

- request: Varför är förskolans kök stängt?
  read:
    - |
      [m7990120] [2026-03-09 06:45 UTC] kökschef: köket är stängt, diskmaskinen har läckt hela helgen och golvet måste torka. Ärende FAS-8137
      [m7990124] [2026-03-09 07:30 UTC] rektor: lunch till 94 barn kommer från centralköket, 58 kr per portion. Vi räknar med tre veckor
  right: |
    Enligt kökschefen har diskmaskinen ”läckt hela helgen och golvet måste torka” ([FAS-8137](m7990120)). I ungefär tre veckor får [94 barn lunch från centralköket för 58 kr per portion](m7990124).
  wrong:
    - {kind: quotation, old: "läckt hela helgen och golvet måste torka", new: "gått sönder och golvet behöver bytas ut"}
    - {kind: figure, old: "58 kr", new: "85 kr"}

- request: What's the fibre rollout status in the valley?
  read:
    - |
      Source: https://build.example.net/areas/valley/status.json
      {"premises_planned": 18400, "premises_passed": 12696, "connected": 3047, "duct_km_built": 214.6, "blocked_by": "WAY-1592"}
    - |
      [m7000128] [2026-10-12 09:35 UTC] build-manager: the wayleave is for the railway bridge. Everything east of the river is stuck behind that one signature, about 2,900 homes
  right: |
    We've [passed about 12,700 of 18,400 premises and connected 3,047](https://build.example.net/areas/valley/status.json), which I work out as 69% built and 24% take-up. The blocker is the railway bridge wayleave, WAY-1592: [about 2,900 homes](m7000128) are "stuck behind that one signature".
  wrong:
    - {kind: figure, old: "3,047", new: "3,407"}
    - {kind: identifier, old: "WAY-1592", new: "WAY-1529"}
