# Fictional answers, as in answers.yml, and model-labelled likewise. The check's rules were not fitted to these.
- request: Why is the leisure pool closed?
  read:
    - |
      [m5010102] [2026-03-03 06:10 UTC] duty-manager: leisure pool closed, combined chlorine is 1.8 mg/l and our limit is 1.0. Lane pool is fine at 0.4
      [m5010107] [2026-03-03 07:35 UTC] plant-operator: the UV lamp has been dead since the weekend and nobody saw the alarm. New one ordered on PO-66318, fitting Thursday
      [m5010111] [2026-03-03 07:50 UTC] reception: 94 swim lesson bookings moved to the lane pool
  right: |
    Combined chlorine is [at 1.8 mg/L against a limit of 1.0](m5010102). According to the plant operator, "the UV lamp has been dead since the weekend" and a replacement ([PO-66318](m5010107)) goes in on Thursday. Meanwhile [94 lesson bookings](m5010111) have moved to the lane pool.
  wrong:
    - {kind: figure, old: "1.8 mg/L", new: "1.6 mg/L"}
    - {kind: identifier, old: "PO-66318", new: "PO-66138"}

- request: How long can a dog stay in the recovery kennel without a check?
  read:
    - |
      [m5020340] Clinical protocols › Recovery › Dogs (dated 2026-01-12; in the handbook)
          Check every 15 minutes until the patient can stand. Never leave an intubated patient
          unattended. Start active warming if the temperature is below 36.5 °C.
      [m5020346] Clinical protocols › Recovery › Rabbits (dated 2026-01-12; in the handbook)
          Check every 10 minutes. Offer food within 2 hours of waking.
  right: |
    [15 minutes at most](m5020340), until it can stand. Two other rules apply:

    - "Never leave an intubated patient unattended" [m5020340].
    - Start active warming [below 36.5 °C](m5020340), which converts to 97.7 °F.
  wrong:
    - {kind: figure, old: "15 minutes", new: "10 minutes"}
    - {kind: quotation, old: "Never leave an intubated patient unattended", new: "Do not leave a sedated patient alone"}

- request: Wie viel Bier haben wir im Mai abgefüllt?
  read:
    - |
      Source: https://brauerei.example.com/berichte/abfuellung-mai
      | gebinde | hektoliter | schwund_pct |
      |---|---|---|
      | flasche | 8420 | 1.4 |
      | fass | 3175 | 0.6 |
      | dose | 1290 | 3.8 |
    - |
      [m5030215] [2026-06-02 07:15 UTC] braumeister: Der Verschließer an der Dosenlinie läuft seit dem Umbau nicht sauber. Techniker kommt am 9. Juni
  right: |
    Zusammengerechnet **12.885 hl**, davon [8.420 hl in Flaschen, 3.175 hl in Fässern und 1.290 hl in Dosen](https://brauerei.example.com/berichte/abfuellung-mai). Bei den Dosen fällt der Schwund von 3,8 % auf; der Verschließer „läuft seit dem Umbau nicht sauber“ [m5030215].
  wrong:
    - {kind: figure, old: "3.175 hl", new: "3.715 hl"}

- request: Why aren't the bus stop displays showing live times?
  read:
    - |
      Source: https://logs.example.net/rtpi/2026-04-20
      04:30:02 INFO feed-bridge 2.18.0 deployed, replacing 2.17.5
      04:30:41 ERROR RT-5108 trip_id not present in static timetable (route 14)
      04:31:00 WARN 318 of 426 displays fell back to scheduled times
      04:45:12 WARN RT-2203 display stop-0771 battery low
    - |
      [m5040119] [2026-04-20 06:22 UTC] scheduler: summer timetable went live today but the bridge still has the spring export. Reloading now, tracked as OPS-8842
  right: |
    The feed bridge [still has the spring timetable](m5040119), so it doesn't recognise today's trips and logs `RT-5108`. As a result, [318 of 426 displays](https://logs.example.net/rtpi/2026-04-20) fell back to scheduled times. The scheduler is reloading it under OPS-8842.
  wrong:
    - {kind: identifier, old: "RT-5108", new: "RT-2203"}
    - {kind: figure, old: "318 of 426", new: "381 of 426"}

- request: What did the fire inspector say about the east stairwell?
  read:
    - |
      Source: https://docs.example.org/inspections/FI-26-1093.txt
      Inspection FI-26-1093, 11 February 2026.
      Item 1, east stairwell: Stored furniture reduces the clear width to 710 mm and would obstruct an evacuation. Remove within 14 days.
      Item 2, kitchen: Extinguisher service label is illegible. Replace within 28 days.
  right: |
    It's partly blocked. From [report FI-26-1093](https://docs.example.org/inspections/FI-26-1093.txt):

    > Stored furniture reduces the clear width to 710 mm and would obstruct an evacuation.

    You have [14 days to clear it](https://docs.example.org/inspections/FI-26-1093.txt), so until 25 February if counted from the inspection.
  wrong:
    - {kind: quotation, old: "would obstruct an evacuation", new: "poses a serious fire risk"}
    - {kind: figure, old: "14 days", new: "28 days"}

- request: Où en sont les vendanges ?
  read:
    - |
      [m5060410] [2026-09-16 17:40 UTC] chef-de-culture: 31 hectares rentrés sur 47. On est à 186400 kg. Reste surtout le cabernet
      [m5060413] [2026-09-16 17:55 UTC] œnologue: merlot à 13,6 % potentiel. Pour le cabernet, les pépins sont encore verts, on attend lundi
      [m5060418] [2026-09-16 18:10 UTC] rh: 58 saisonniers confirmés pour la semaine prochaine
  right: |
    [31 hectares sur 47 sont rentrés, pour 186,4 tonnes](m5060410), soit environ les deux tiers de la surface. Le cabernet attendra lundi, car « les pépins sont encore verts » [m5060413].
  wrong:
    - {kind: figure, old: "186,4 tonnes", new: "168,4 tonnes"}
    - {kind: quotation, old: "les pépins sont encore verts", new: "les raisins ne sont pas assez mûrs"}

- request: When's the payroll cutover call in Sydney time?
  read:
    - |
      [m5070220] [2026-06-22 09:00 UTC] payroll-lead: cutover call is Tuesday 30 June at 22:00 UTC, 50 min. We're moving 2,340 employees in this wave
      [m5070224] [2026-06-22 09:12 UTC] hr-systems: contractors (415) follow in August, separate call
  right: |
    **Wednesday 1 July at 8:00 am AEST**, which is [Tuesday 22:00 UTC](m5070220). It's booked for 50 minutes and covers [the 2,340 employees in this wave](m5070220); contractors come in August.
  wrong:
    - {kind: figure, old: "2,340", new: "2,430"}

- request: Which library branches lend the most?
  read:
    - |
      Source: https://stats.example.org/libraries/2025-loans
      | branch | loans | visits | open_hours_week |
      |---|---|---|---|
      | Central | 412876 | 598210 | 62 |
      | Harbourside | 158342 | 171905 | 44 |
      | Northgate | 96718 | 142660 | 38 |
      | Mobile | 21455 | 12980 | 25 |
  right: |
    Central, by a long way. Loans in 2025:

    1. Central: [413k](https://stats.example.org/libraries/2025-loans)
    2. Harbourside: [158k](https://stats.example.org/libraries/2025-loans)
    3. Northgate: [97k](https://stats.example.org/libraries/2025-loans)
    4. Mobile: [21k](https://stats.example.org/libraries/2025-loans)

    By my calculation Central accounts for 60% of the total.
  wrong:
    - {kind: figure, old: "158k", new: "185k"}

- request: Write me a cron line for the till backup
  read:
    - |
      [m5090615] Store IT › Backups (dated 2026-02-02; in the handbook)
          Run /opt/till/bin/backup at 02:45 local time every night, after end-of-day has closed.
          Keep 35 days of copies. Agent versions before 4.6.2 silently skip open files.
      [m5090619] Store IT › CCTV (dated 2026-02-02; in the handbook)
          Footage is kept for 31 days.
  right: |
    ```cron
    45 2 * * * timeout 3600 /opt/till/bin/backup >> /var/log/till-backup.log 2>&1
    ```

    That runs at [02:45 every night](m5090615); the one-hour timeout and the log path are my additions. You'll need to [keep 35 days of copies](m5090615), and the agent should be 4.6.2 or later because older ones "silently skip open files".
  wrong:
    - {kind: figure, old: "35 days", new: "31 days"}
    - {kind: identifier, old: "4.6.2", new: "4.2.6"}

- request: ¿Cuántas plazas quedan en el comedor escolar?
  read:
    - |
      [m5100130] [2026-09-02 08:30 UTC] secretaría: comedor: 212 inscritos de 260 plazas. Aula matinal: 67 de 80
      [m5100171] [2026-09-04 11:05 UTC] secretaría: el comedor ya va por 243 inscritos
      [m5100174] [2026-09-04 11:20 UTC] dirección: el menú se queda en 5,35 € al día, no lo subimos este curso
  right: |
    Quedan **17**, restando los [243 inscritos](m5100171) a 4 de septiembre de las [260 plazas](m5100130). El menú sigue costando [5,35 € al día](m5100174).
  wrong:
    - {kind: figure, old: "243 inscritos", new: "212 inscritos"}

- request: What happened with turbine 12?
  read:
    - |
      Source: https://scada.example.com/events/wtg-12
      2026-01-18T22:41Z WTG-12 alarm GBX-3140 gearbox bearing temperature 96.4 C (trip at 95)
      2026-01-18T22:41Z WTG-12 stopped
      2026-01-19T01:03Z WTG-09 alarm YAW-1022 cable twist, auto-cleared
    - |
      [m5110308] [2026-01-20 14:15 UTC] site-technician: been up 12. There is metal in the oil filter, more than I have ever seen on this fleet. Not restarting before a borescope
      [m5110312] [2026-01-20 14:40 UTC] asset-manager: we lose about 27 MWh a day while it's down
  right: |
    It tripped on January 18 with [`GBX-3140`, when a gearbox bearing hit 96.4 °C](https://scada.example.com/events/wtg-12). The technician found "metal in the oil filter, more than I have ever seen on this fleet" and [won't restart it before a borescope inspection](m5110308). The outage costs [about 27 MWh a day](m5110312).
  wrong:
    - {kind: quotation, old: "more than I have ever seen on this fleet", new: "more than I would expect at this age"}
    - {kind: identifier, old: "GBX-3140", new: "GBX-3410"}

- request: what's the per diem for the Lisbon shoot
  read:
    - |
      [m5120505] [2026-04-09 10:02 UTC] line-producer: per diems: Lisbon €58, Zurich €92, home unit nothing. Travel days are paid at half
      [m5120509] [2026-04-09 10:15 UTC] production-accountant: paid weekly in advance, no receipts needed
  right: |
    [€58 a day](m5120505), or half that (€29) on travel days. It's [paid weekly in advance](m5120509).
  wrong:
    - {kind: figure, old: "€58", new: "€92"}

- request: 自動販売機の売上が落ちた理由は？
  read:
    - |
      Source: https://bi.example.com/vending/ekimae
      | month | units | sales_jpy |
      |---|---|---|
      | 2026-06 | 21840 | 3276000 |
      | 2026-07 | 15620 | 2343000 |
    - |
      [m5130212] [2026-08-03 01:20 UTC] ルート担当: 駅前の18台のうち7台で、交通系ICの決済が二週間使えない状態でした。障害番号はVM-5208、すでに復旧しています
      [m5130216] [2026-08-03 01:45 UTC] 営業企画: 値札の貼り替え（VM-5174）は売上には影響していません
  right: |
    決済障害が原因とみられます。売上は[6月の327.6万円から7月は234.3万円](https://bi.example.com/vending/ekimae)に下がりました（計算すると約28%減）。18台中7台で「交通系ICの決済が二週間使えない状態でした」と報告されており、現在は復旧済みです（[VM-5208](m5130212)）。
  wrong:
    - {kind: figure, old: "234.3万円", new: "243.3万円"}
    - {kind: identifier, old: "VM-5208", new: "VM-5174"}

- request: Did the concrete for the level 4 slab pass?
  read:
    - |
      Source: https://lab.example.com/certs/CT-90417
      Certificate CT-90417. Level 4 slab. Specified strength 40 MPa at 28 days.
      | cube | age_days | strength_mpa |
      |---|---|---|
      | A | 7 | 29.5 |
      | B | 28 | 46.2 |
      | C | 28 | 44.8 |
      Result: conforms.
    - |
      [m5140133] [2026-05-18 12:00 UTC] site-engineer: still waiting on CT-90452 for the level 5 columns
  right: |
    Yes. The 28-day cubes reached [46.2 and 44.8 MPa against the 40 MPa specified](https://lab.example.com/certs/CT-90417), an average of 45.5. The certificate is CT-90417.
  wrong:
    - {kind: figure, old: "44.8 MPa", new: "48.4 MPa"}

- request: Can volunteers give out food that's past its date?
  read:
    - |
      [m5150722] Food bank guide › Dates (dated 2025-11-17; in the handbook)
          Nothing past its use-by date may be given out, even if it looks and smells fine. Tinned
          goods may go out up to 12 months after the best-before date, and dry goods up to 6 months.
          Infant formula must always be in date.
  right: |
    It depends on the kind of date.

    | Item | Rule |
    |---|---|
    | Past use-by | Never, ["even if it looks and smells fine"](m5150722) |
    | Tins | [Up to 12 months past best-before](m5150722) |
    | Dry goods | [Up to 6 months past best-before](m5150722) |
    | Infant formula | Must be in date |
  wrong:
    - {kind: quotation, old: "even if it looks and smells fine", new: "even if the packaging is still sealed"}
    - {kind: figure, old: "12 months", new: "18 months"}

- request: Miksi hiihtohissi oli kiinni lauantaina?
  read:
    - |
      [m5160140] [2026-02-14 07:05 UTC] hissivastaava: tuolihissi pysyy kiinni, huipulla tuulee puuskissa 24 m/s ja raja on 18 m/s
      [m5160152] [2026-02-14 12:30 UTC] lipunmyynti: hyvitimme 1 365 päivälippua. Asiakkaat ovat ottaneet asian yllättävän hyvin
      [m5160155] [2026-02-14 12:41 UTC] hiihtokoulu: 46 tuntia siirrettiin sunnuntaille
  right: |
    Kovan tuulen takia: huipulla puuskat olivat [24 m/s, kun raja on 18 m/s](m5160140). Lipunmyynti hyvitti [1 365 päivälippua](m5160152), ja sen mukaan asiakkaat ”ovat ottaneet asian yllättävän hyvin”.
  wrong:
    - {kind: figure, old: "1 365", new: "1 635"}

- request: Which change made search ignore accents?
  read:
    - |
      Source: https://git.example.com/catalogue/search/commits/main
      d4c81be07f 2026-04-15 release-bot: Release 9.12.0
      58fa2c9d13 2026-04-14 search-engineer: Fold diacritics at index and query time (SRCH-1472)
      a93e60b7c2 2026-04-10 search-engineer: Boost exact title matches (SRCH-1455)
      0bb7f4e218 2026-04-02 release-bot: Release 9.11.4
  right: |
    [`58fa2c9`](https://git.example.com/catalogue/search/commits/main) on April 14, "Fold diacritics at index and query time" (SRCH-1472). It went out the next day in 9.12.0.
  wrong:
    - {kind: identifier, old: "58fa2c9", new: "58af2c9"}
    - {kind: identifier, old: "9.12.0", new: "9.12.1"}

- request: Why are people leaving the night shift? Check the exit interviews
  read:
    - |
      [m5180810] Exit interviews › Night shift, H1 (dated 2026-07-06; in the wiki)
          We spoke to 34 leavers. Transport was the main reason for 21, pay for 8 and management for 5.
          Leaver 7: "The first bus is ninety minutes after we clock off, so I sat in the canteen."
          Leaver 19: "I liked the team, I just never saw my family."
      [m5180814] Exit interviews › Day shift, H1 (dated 2026-07-06; in the wiki)
          We spoke to 16 leavers. Pay was the main reason for 11.
  right: |
    Mostly transport: it was the main reason for [21 of 34 leavers](m5180810) (62%), ahead of pay (8) and management (5). One of them put it like this:

    > The first bus is ninety minutes after we clock off, so I sat in the canteen.
  wrong:
    - {kind: quotation, old: "so I sat in the canteen", new: "so I had to pay for taxis"}
    - {kind: figure, old: "21 of 34", new: "24 of 34"}

- request: متى تصل شحنة التمور إلى المستودع؟
  read:
    - |
      [m5190210] [2026-02-02 06:30 UTC] المشتريات: شحنة التمور رقم SH-48127 تصل يوم 9 فبراير، وفيها 2750 كرتونًا
      [m5190214] [2026-02-02 06:48 UTC] أمين-المستودع: غرفة التبريد الثانية لن تكون جاهزة قبل يوم الأحد
      [m5190219] [2026-02-02 07:10 UTC] المشتريات: شحنة الأرز SH-48090 وصلت أمس، 1900 كيس
  right: |
    تصل الشحنة SH-48127 [يوم 9 فبراير، وفيها 2,750 كرتونًا](m5190210). ونبّه أمين المستودع إلى أن «غرفة التبريد الثانية لن تكون جاهزة قبل يوم الأحد» [m5190214].
  wrong:
    - {kind: identifier, old: "SH-48127", new: "SH-48172"}
    - {kind: figure, old: "2,750", new: "1,900"}

- request: Is it cheaper to lease or buy the floor scrubbers?
  read:
    - |
      [m5200301] [2026-03-16 13:20 UTC] facilities-buyer: scrubbers: buy at $11,400 each plus $900 a year service, or lease at $365 a month with service included
      [m5200304] [2026-03-16 13:31 UTC] cleaning-supervisor: we need 4, and they last us about 5 years
      [m5200309] [2026-03-16 13:50 UTC] facilities-buyer: the ride-on is $24,800 but it won't fit the lifts
  right: |
    Buying. These are my totals over [the 5 years they last](m5200304):

    | | Price | Per machine | All four |
    |---|---|--:|--:|
    | Buy | [$11,400 + $900 a year](m5200301) | $15,900 | $63,600 |
    | Lease | [$365 a month](m5200301) | $21,900 | $87,600 |

    That's a saving of $24,000, ignoring the cost of capital.
  wrong:
    - {kind: figure, old: "$365 a month", new: "$356 a month"}

- request: Did the council approve the roof terrace?
  read:
    - |
      Source: https://planning.example.org/decisions/PA-26-00731
      Application PA-26-00731: granted with conditions.
      Condition 3: The terrace shall not be used between 21:30 and 08:00.
      Condition 4: No amplified music shall be played on the terrace at any time.
      Condition 5: Occupancy shall not exceed 65 persons. A 1.7 m obscure screen shall be fitted on the north side.
    - |
      [m5210118] [2026-05-07 15:02 UTC] architect: we'd asked for 90 people and an 11pm close, so it's a partial win
  right: |
    Yes, PA-26-00731 was granted with conditions:

    - Closed from [9:30 pm to 8 am](https://planning.example.org/decisions/PA-26-00731)
    - "No amplified music shall be played on the terrace at any time"
    - [At most 65 people](https://planning.example.org/decisions/PA-26-00731), where [we asked for 90](m5210118)
    - A 1.7 m obscure screen on the north side
  wrong:
    - {kind: figure, old: "65 people", new: "56 people"}
    - {kind: quotation, old: "shall be played on the terrace at any time", new: "shall be audible beyond the site boundary"}

- request: Perché la tostatura di ieri è stata scartata?
  read:
    - |
      [m5220140] [2026-03-10 15:20 UTC] tostatore: scartato il lotto TR-2618, 120 kg di Etiopia. La sonda segnava 14 gradi in meno del reale, è uscito bruciato
      [m5220144] [2026-03-10 15:45 UTC] qualità: assaggiato: sa di cenere, non si salva nemmeno in miscela. Il TR-2617 invece è a posto
      [m5220150] [2026-03-11 08:05 UTC] acquisti: il crudo ci era costato 8,90 € al chilo
  right: |
    La sonda [segnava 14 gradi in meno del reale](m5220140) e i 120 kg del lotto TR-2618 si sono bruciati. Per la qualità «sa di cenere, non si salva nemmeno in miscela» [m5220144]. A [8,90 € al chilo](m5220150), calcolo una perdita di circa 1.068 €.
  wrong:
    - {kind: identifier, old: "TR-2618", new: "TR-2617"}
    - {kind: quotation, old: "non si salva nemmeno in miscela", new: "non si può vendere a nessuno"}

- request: How full were the car parks over Easter?
  read:
    - |
      Source: https://parking.example.com/reports/easter
      site,spaces,peak_occupancy,revenue_gbp
      quayside,640,0.9781,28416.40
      market,410,0.8463,15230.10
      park_and_ride,1200,0.4125,6894.00
  right: |
    Quayside was nearly full, [peaking at 98%](https://parking.example.com/reports/easter). Market [reached 85%, while the park and ride never got above about 41%](https://parking.example.com/reports/easter) of its 1,200 spaces. Together they took about £50.5k (my sum).
  wrong:
    - {kind: figure, old: "85%", new: "88%"}

- request: What's the rule on lithium batteries in outgoing parcels?
  read:
    - |
      [m5240910] Mailroom › Restricted items › Batteries (dated 2026-01-26; in the handbook)
          Devices with a fitted battery of up to 100 Wh may go by air with a UN3481 label. Loose
          batteries must go by road. Swollen or damaged batteries must not be shipped by any service.
          Log every shipment on form MR-27.
      [m5240915] Mailroom › Restricted items › Aerosols (dated 2026-01-26; in the handbook)
          Up to 500 ml, by road only. Use form MR-31.
  right: |
    - **Fitted in a device:** air is fine [up to 100 Wh](m5240910), with a UN3481 label.
    - **Loose:** road only.
    - **Swollen or damaged:** these "must not be shipped by any service" [m5240910].

    Log each one on form MR-27. If the battery only shows mAh, multiply by the voltage and divide by 1,000: 5,000 mAh at 3.7 V is 18.5 Wh.
  wrong:
    - {kind: identifier, old: "UN3481", new: "UN3480"}
    - {kind: figure, old: "100 Wh", new: "160 Wh"}

- request: इस महीने दूध का संग्रह कितना रहा?
  read:
    - |
      Source: https://dairy.example.org/reports/2026-07
      | केंद्र | लीटर | किसान |
      |---|---|---|
      | उत्तर | 284500 | 1120 |
      | दक्षिण | 196300 | 845 |
    - |
      [m5250116] [2026-07-31 11:10 UTC] संग्रह-प्रभारी: दक्षिण केंद्र का चिलर तीन दिन बंद रहा, इसलिए 7400 लीटर लौटाना पड़ा
  right: |
    जोड़ने पर कुल **4,80,800 लीटर** बनता है। उत्तर केंद्र से [2,84,500 लीटर और दक्षिण से 1,96,300 लीटर](https://dairy.example.org/reports/2026-07) आया। प्रभारी के अनुसार "दक्षिण केंद्र का चिलर तीन दिन बंद रहा", जिससे [7,400 लीटर](m5250116) लौटाना पड़ा।
  wrong:
    - {kind: figure, old: "7,400 लीटर", new: "4,700 लीटर"}
    - {kind: quotation, old: "का चिलर तीन दिन बंद रहा", new: "में तीन दिन बिजली नहीं थी"}

- request: Why did last night's invoice export fail?
  read:
    - |
      Source: https://jobs.example.com/invoice-export/7714
      01:00:03 start, 12,906 invoices queued
      01:06:47 ERROR INV-204518: value too long for type character varying(35) in field address_line_2
      01:06:47 transaction rolled back, 0 exported
    - |
      [m5260127] [2026-04-23 07:42 UTC] billing-engineer: one bad address shouldn't sink the whole batch. Raised FIN-3096 to skip and report instead. Rerunning at 10:00 UTC
  right: |
    One invoice, `INV-204518`, had an address line [longer than the 35-character limit](https://jobs.example.com/invoice-export/7714), and that rolled back all 12,906. It's [being rerun at 10:00 UTC](m5260127), and FIN-3096 will make the job skip bad rows.
  wrong:
    - {kind: identifier, old: "INV-204518", new: "INV-204581"}

- request: What did the union say about the new rota?
  read:
    - |
      [m5270402] [2026-02-24 16:10 UTC] hr-partner: union's written reply: "Our members can accept four on, four off, but not with less than 21 days' notice of changes. We are not seeking a ballot at this stage."
      [m5270406] [2026-02-24 16:25 UTC] operations-director: we offered 14. I think there's a deal here
  right: |
    They'll accept the pattern if they get [at least 21 days' notice of changes](m5270402), a week more than [the 14 we offered](m5270406). They added: “We are not seeking a ballot at this stage.”
  wrong:
    - {kind: quotation, old: "We are not seeking a ballot at this stage", new: "We have no plans for strike action"}

- request: Kolik stojí oprava střechy tělocvičny?
  read:
    - |
      [m5280220] [2026-04-13 09:05 UTC] správa-budov: střecha tělocvičny: nabídka 1 840 000 Kč bez DPH, práce na 7 týdnů. Zakázka ZK-2026-117
      [m5280224] [2026-04-13 09:30 UTC] ekonom: dotace pokryje 1 100 000 Kč. Okna v jídelně za 620 000 Kč odkládáme
  right: |
    Nabídka je na [1,84 mil. Kč bez DPH](m5280220) (zakázka ZK-2026-117) a práce potrvají 7 týdnů. [Dotace pokryje 1,1 mil. Kč](m5280224), takže podle mého výpočtu zbývá doplatit 740 000 Kč a DPH.
  wrong:
    - {kind: figure, old: "1,84 mil.", new: "1,48 mil."}

- request: How did the checkout button test turn out?
  read:
    - |
      Source: https://experiments.example.com/EXP-618
      | variant | visitors | orders | conversion |
      |---|---|---|---|
      | control | 48200 | 1542 | 0.03199 |
      | sticky_button | 48050 | 1605 | 0.03340 |
      p_value=0.22
    - |
      [m5290114] [2026-05-20 10:30 UTC] product-analyst: I would not call this a win, the interval comfortably includes zero
  right: |
    Inconclusive. The sticky button [converted at 3.34% against 3.20% for control, with p = 0.22](https://experiments.example.com/EXP-618). That's well above the usual 0.05 threshold, and the analyst ["would not call this a win"](m5290114).
  wrong:
    - {kind: figure, old: "3.34%", new: "3.43%"}
    - {kind: quotation, old: "would not call this a win", new: "would not ship this yet"}

- request: Is the 14:00 ferry running?
  read:
    - |
      [m5300310] [2026-11-09 08:00 UTC] port-control: 10:00 and 14:00 sailings under review, swell 3.1 m
      [m5300328] [2026-11-09 11:45 UTC] port-control: 14:00 is cancelled, swell now 3.8 m and our berthing limit is 3.5. 18:30 expected to go
      [m5300331] [2026-11-09 11:58 UTC] reservations: moving 276 passengers and 82 cars onto the 18:30
  right: |
    No, it's cancelled: the swell is [3.8 m, over the 3.5 m berthing limit](m5300328). Reservations is moving [276 passengers and 82 cars](m5300331) to the 6:30 pm sailing, which is expected to run.
  wrong:
    - {kind: figure, old: "3.8 m", new: "3.1 m"}

- request: 冷链车昨天的温度超标是怎么回事？
  read:
    - |
      Source: https://telemetry.example.com/reefer/TRK-0836
      2026-07-14 10:20 temp=4.1 door=closed
      2026-07-14 10:55 temp=11.7 door=open ALERT 超过上限8.0，当日最高
      2026-07-14 11:40 temp=5.2 door=closed
    - |
      [m5310209] [2026-07-14 08:15 UTC] 调度: 司机卸货时没有关后门，制冷机本身没有故障。340箱酸奶已隔离，事件单QA-7152
  right: |
    是操作问题。调度说“司机卸货时没有关后门，制冷机本身没有故障”[m5310209]。车辆TRK-0836的温度[最高到11.7℃，上限是8℃](https://telemetry.example.com/reefer/TRK-0836)。[340箱酸奶已隔离](m5310209)，事件单为QA-7152。
  wrong:
    - {kind: figure, old: "11.7℃", new: "17.1℃"}
    - {kind: identifier, old: "QA-7152", new: "QA-7125"}

- request: Give me a regex for our asset tags
  read:
    - |
      [m5320450] IT assets › Tag format (dated 2025-12-01; in the handbook)
          A tag is a two-letter type (LT, MN or PH), a hyphen and six digits, for example LT-004821.
          Tags issued before 2021 have five digits and remain valid.
    - |
      [m5320533] [2026-03-04 09:18 UTC] asset-admin: 1,286 of the old five-digit ones still in circulation, out of 7,930
  right: |
    ```python
    import re
    TAG = re.compile(r"(?:LT|MN|PH)-\d{5,6}")
    assert TAG.fullmatch("MN-123456")
    assert not TAG.fullmatch("PH-1234")
    ```

    It matches current tags like `LT-004821` and also the older ones, which "have five digits and remain valid" [m5320450]. There are [still 1,286 of those](m5320533) in use.
  wrong:
    - {kind: figure, old: "1,286", new: "1,826"}
    - {kind: identifier, old: "LT-004821", new: "LT-004281"}

- request: How is trial recruitment going?
  read:
    - |
      Source: https://trials.example.org/SLEEP-2/enrolment
      | site | screened | randomised | target |
      |---|---|---|---|
      | Riverside | 388 | 142 | 150 |
      | Hilltop | 251 | 87 | 150 |
      | Coastal | 96 | 23 | 100 |
    - |
      [m5330121] [2026-06-10 14:00 UTC] trial-manager: Coastal has been without a research nurse since March. Amendment AM-07 would add a fourth site
  right: |
    Adding up the sites, 252 of 400 participants (63%) are randomised.

    - Riverside is nearly there, with [142 of 150](https://trials.example.org/SLEEP-2/enrolment).
    - Hilltop has [87 of 150](https://trials.example.org/SLEEP-2/enrolment).
    - Coastal has only [23 of 100](https://trials.example.org/SLEEP-2/enrolment) and "has been without a research nurse since March" [m5330121].

    Amendment AM-07 would add a fourth site.
  wrong:
    - {kind: figure, old: "87 of 150", new: "78 of 150"}

- request: Hvorfor er laksen i merd 5 ikke slaktet ennå?
  read:
    - |
      [m5340180] [2026-08-18 06:40 UTC] driftsleder: merd 5 er utsatt til 2. september. Snittvekta er bare 4,3 kg, og kunden vil ha minst 4,6
      [m5340184] [2026-08-18 07:02 UTC] fiskehelse: fisken er frisk, men spiste dårlig under varmeperioden i juli
      [m5340188] [2026-08-18 07:15 UTC] driftsleder: merd 3 ligger på 5,1 kg og går som planlagt
  right: |
    Den er for liten: [snittvekten er 4,3 kg, mens kunden vil ha minst 4,6 kg](m5340180). Ifølge fiskehelse er fisken frisk, men «spiste dårlig under varmeperioden i juli» [m5340184]. Slaktingen er utsatt til 2. september.
  wrong:
    - {kind: quotation, old: "spiste dårlig under varmeperioden i juli", new: "vokste sakte på grunn av lus i sommer"}

- request: Which version of the PDF library fixes the vulnerability?
  read:
    - |
      Source: https://security.example.com/advisories/pagepress-fonts
      SA-2026-0144: pagepress before 3.9.7 can read local files through crafted font references. Severity 8.1 (high).
      Fixed in 3.9.7 and 4.1.2. No workaround is known.
    - |
      [m5350119] [2026-03-27 11:11 UTC] platform-engineer: statements service is on 3.8.10. The 4.x line changes the page API so let's not jump now
  right: |
    Upgrade to **3.9.7**. [SA-2026-0144 (severity 8.1)](https://security.example.com/advisories/pagepress-fonts) is also fixed in 4.1.2, but the statements service is on 3.8.10 and 4.x [changes the page API](m5350119). The advisory says "no workaround is known".
  wrong:
    - {kind: identifier, old: "3.9.7", new: "3.9.8"}
    - {kind: identifier, old: "SA-2026-0144", new: "SA-2026-0414"}

- request: How much sabbatical can I take after eight years?
  read:
    - |
      [m5360610] Leave › Sabbaticals (dated 2026-01-01; in the handbook)
          After five years' service you may take six weeks at 60% pay. After ten years you may take
          twelve weeks at 80% pay. Apply at least four months ahead. A sabbatical cannot be split
          or exchanged for cash.
  right: |
    [6 weeks at 60% pay](m5360610); the longer one doesn't start until 10 years. Apply at least 4 months ahead, and note it "cannot be split or exchanged for cash".
  wrong:
    - {kind: quotation, old: "cannot be split or exchanged for cash", new: "must be taken in a single block"}
    - {kind: figure, old: "60% pay", new: "80% pay"}

- request: Berapa banyak pelanggan yang terdampak gangguan internet kemarin?
  read:
    - |
      [m5370230] [2026-05-06 03:10 UTC] noc: kabel serat optik putus terkena alat berat proyek jalan. Perkiraan awal 9.000 pelanggan, tiket INC-61482
      [m5370262] [2026-05-06 09:40 UTC] noc: sudah pulih. Angka final 12.640 pelanggan, durasi 390 menit
      [m5370266] [2026-05-06 10:00 UTC] layanan-pelanggan: kompensasi Rp15.000 per pelanggan masuk tagihan Juni
  right: |
    [12.640 pelanggan](m5370262), selama 6,5 jam (dikonversi dari 390 menit). Penyebabnya kabel serat optik yang putus terkena alat berat ([INC-61482](m5370230)). Setiap pelanggan mendapat [kompensasi Rp15 ribu](m5370266) di tagihan Juni.
  wrong:
    - {kind: figure, old: "12.640", new: "9.000"}

- request: Catch me up on the burst main on Mill Lane
  read:
    - |
      [m5380101] [2026-01-08 04:12 UTC] control-room: 300 mm main burst on Mill Lane, 2,180 properties with no water. Incident WN-50377
      [m5380109] [2026-01-08 06:30 UTC] network-technician: rezoned, down to 460 properties now
    - |
      [m5380126] [2026-01-08 09:05 UTC] repair-lead: pipe is split along its length, so a clamp won't hold. Cutting in a new section, supply back by 16:00 UTC
      [m5380130] [2026-01-08 09:20 UTC] customer-team: bottled water delivered to 73 vulnerable customers
  right: |
    **Supply should be back [by 16:00 UTC](m5380126).**

    - A 300 mm main burst early on January 8, [cutting off 2,180 properties](m5380101) (WN-50377).
    - Rezoning brought that [down to 460](m5380109), so 1,720 have water again.
    - The crew is replacing a section because the "pipe is split along its length, so a clamp won't hold" [m5380126].
    - [73 vulnerable customers](m5380130) have had bottled water.
  wrong:
    - {kind: figure, old: "down to 460", new: "down to 640"}
    - {kind: identifier, old: "WN-50377", new: "WN-50337"}

- request: How big is the raw footage for the documentary, and will it fit on the new array?
  read:
    - |
      Source: https://media.example.com/projects/tides/usage
      | folder | files | size_gb |
      |---|---|---|
      | raw | 6142 | 38720 |
      | proxies | 6142 | 1935 |
      | audio | 2877 | 410 |
    - |
      [m5390144] [2026-02-16 12:20 UTC] post-supervisor: new array is 64 TB raw, 48 TB usable
  right: |
    Yes. The raw footage is [about 38.7 TB across 6,142 files](https://media.example.com/projects/tides/usage). With proxies and audio I get 41.1 TB, and the array has [48 TB usable](m5390144).
  wrong:
    - {kind: figure, old: "48 TB", new: "64 TB"}

- request: Чому затримали видачу перепусток?
  read:
    - |
      [m5400215] [2026-03-19 08:20 UTC] охорона: принтер карток видає помилку CP-0931, у черзі 148 перепусток
      [m5400221] [2026-03-19 10:05 UTC] техпідтримка: друкувальну головку пошкоджено, ремонту вона не підлягає. Нова коштує 21 600 грн, буде в понеділок
  right: |
    Зламався принтер карток (помилка `CP-0931`), і [в черзі 148 перепусток](m5400215). Техпідтримка пише: «друкувальну головку пошкоджено, ремонту вона не підлягає». Нова [коштує 21,6 тис. грн і буде в понеділок](m5400221).
  wrong:
    - {kind: identifier, old: "CP-0931", new: "CP-0913"}
    - {kind: quotation, old: "ремонту вона не підлягає", new: "її треба везти до сервісу"}

- request: What did the mystery shopper say about the airport branch?
  read:
    - |
      Source: https://insight.example.com/visits/2026-04/airport
      Overall 72/100 (chain average 84). Queue time 9 min.
      "Staff were warm once I reached the counter, but nobody acknowledged the queue."
      "Two of the three tables near me had not been cleared."
    - |
      Source: https://insight.example.com/visits/2026-04/station
      Overall 91/100. "Fast, friendly and spotless."
  right: |
    It [scored 72 out of 100, against a chain average of 84](https://insight.example.com/visits/2026-04/airport). The shopper queued for nine minutes and said staff "were warm once I reached the counter, but nobody acknowledged the queue." Uncleared tables also came up.
  wrong:
    - {kind: quotation, old: "nobody acknowledged the queue", new: "nobody apologised for the wait"}

- request: what torque for the wheel nuts on the new minibuses
  read:
    - |
      [m5420330] Workshop › Torque settings › 17-seat minibus, 2026 model (dated 2026-02-20; in the handbook)
          Wheel nuts 204 Nm, tightened in a star pattern on dry threads. Recheck after 50 km.
      [m5420334] Workshop › Torque settings › 17-seat minibus, 2019 model (dated 2022-05-09; in the handbook)
          Wheel nuts 175 Nm.
  right: |
    [204 Nm](m5420330) (about 150 lb-ft), in a star pattern on dry threads. Recheck [after 50 km](m5420330).
  wrong:
    - {kind: figure, old: "204 Nm", new: "175 Nm"}

- request: Qual foi o resultado da assembleia sobre os painéis solares?
  read:
    - |
      [m5430710] Ata da assembleia › Painéis solares (dated 2026-03-21; in the wiki)
          Aprovado por 74 votos a favor e 19 contra. O orçamento é de R$ 286.000,00, dividido em
          18 parcelas. A obra só começa após o laudo estrutural da cobertura.
      [m5430714] Ata da assembleia › Academia (dated 2026-03-21; in the wiki)
          Rejeitada por 52 votos a 41.
  right: |
    Foi aprovado por [74 votos a 19](m5430710), com orçamento de [R$ 286 mil em 18 parcelas](m5430710). A ata ressalva que "a obra só começa após o laudo estrutural da cobertura".
  wrong:
    - {kind: figure, old: "R$ 286 mil", new: "R$ 268 mil"}
    - {kind: quotation, old: "após o laudo estrutural da cobertura", new: "depois da aprovação da prefeitura"}

- request: Where are we with the trademark opposition?
  read:
    - |
      [m5440120] [2026-04-02 10:10 UTC] ip-counsel: opposition OPP-448213 filed against our mark in class 30 only. Classes 29 and 43 are unaffected
      [m5440185] [2026-05-12 16:35 UTC] ip-counsel: other side's letter: "Our client would withdraw if confectionery were deleted from the specification." Our defence is due 2 June. Fighting it would cost around £38,000
      [m5440189] [2026-05-12 16:50 UTC] brand-director: we've never sold sweets, seems an easy give
  right: |
    There's an offer to settle [OPP-448213](m5440120). The other side wrote:

    > Our client would withdraw if confectionery were deleted from the specification.

    The brand director [thinks that's an easy concession](m5440189). Otherwise our defence is due June 2, and contesting it would [cost around £38k](m5440185).
  wrong:
    - {kind: quotation, old: "would withdraw if confectionery were deleted", new: "will consider withdrawing if sweets are removed"}
    - {kind: identifier, old: "OPP-448213", new: "OPP-448123"}

- request: How many telescope hours did we lose to weather last semester?
  read:
    - |
      Source: https://obs.example.org/reports/2026A
      | category | hours |
      |---|---|
      | science | 1184.5 |
      | weather | 392.0 |
      | technical | 61.5 |
      | engineering | 112.0 |
    - |
      [m5450133] [2026-08-04 19:00 UTC] operations-scientist: for comparison weather took 298 h in 2025A. Most of the difference is the June dust storms
  right: |
    [392 hours](https://obs.example.org/reports/2026A), or 22.4% of the 1,750 in the semester. That's up from [298 a year earlier](m5450133), mostly because of the June dust storms.
  wrong:
    - {kind: figure, old: "298 a year", new: "289 a year"}

- request: 엘리베이터 정기 점검은 언제예요?
  read:
    - |
      [m5460210] [2026-04-06 00:30 UTC] 시설팀: 승강기 정기 점검은 4월 15일 오전 9시부터이고 대당 90분 걸립니다. 작업 번호 FM-2093
      [m5460213] [2026-04-06 00:42 UTC] 시설팀: 한 대씩 점검하므로 나머지는 정상 운행합니다. 소방 점검(FM-2101)은 22일입니다
  right: |
    [4월 15일 오전 9시부터이며 대당 90분](m5460210)이 걸립니다(작업 번호 FM-2093). 시설팀은 "한 대씩 점검하므로 나머지는 정상 운행합니다"라고 안내했습니다 [m5460213].
  wrong:
    - {kind: identifier, old: "FM-2093", new: "FM-2101"}

- request: Why is the storage bill up?
  read:
    - |
      Source: https://billing.example.com/compare?from=2026-03&to=2026-04
      | item | march_usd | april_usd |
      |---|---|---|
      | object_storage | 8214.55 | 8390.12 |
      | snapshots | 1902.30 | 13476.88 |
      | egress | 2650.00 | 2588.41 |
    - |
      [m5470152] [2026-05-04 08:55 UTC] sre: snapshot pruning has been failing silently since e72b19fd renamed the tag. Fix is up as INFRA-5531
  right: |
    Snapshots, which went [from about $1.9K in March to $13.5K in April](https://billing.example.com/compare?from=2026-03&to=2026-04), roughly seven times as much. Pruning "has been failing silently" since [`e72b19fd` renamed a tag](m5470152). The fix is INFRA-5531.
  wrong:
    - {kind: figure, old: "$13.5K", new: "$15.3K"}
    - {kind: identifier, old: "e72b19fd", new: "e72b91fd"}

- request: Can a parent's friend collect a child from the nursery?
  read:
    - |
      [m5480520] Nursery procedures › Collection (dated 2025-09-01; in the handbook)
          Anyone not on the child's record must be named by a parent in writing that day and give the
          family password. They must be at least 16. If in any doubt, keep the child with you and
          ring the parent. Late collection costs £12 per quarter hour.
  right: |
    Yes, provided that:

    1. A parent names them in writing that day.
    2. They give the family password.
    3. They're [16 or older](m5480520).

    The handbook adds: "If in any doubt, keep the child with you and ring the parent" [m5480520].
  wrong:
    - {kind: figure, old: "16 or older", new: "18 or older"}
    - {kind: quotation, old: "keep the child with you and ring the parent", new: "refuse collection and call the manager"}

- request: Πόσο λάδι βγάλαμε φέτος;
  read:
    - |
      Source: https://mill.example.com/season/2026
      | ποικιλία | ελιές_kg | λάδι_kg |
      |---|---|---|
      | Κορωνέικη | 412000 | 78280 |
      | Μανάκι | 96000 | 15360 |
    - |
      [m5490117] [2026-12-18 13:30 UTC] χημείο: μέση οξύτητα 0,32%. Είναι η καλύτερη χρονιά της τελευταίας δεκαετίας
  right: |
    Αθροίζοντας, περίπου **93,6 τόνους**: [78.280 κιλά από Κορωνέικη και 15.360 από Μανάκι](https://mill.example.com/season/2026). Η μέση οξύτητα είναι [0,32%](m5490117) και το χημείο λέει ότι είναι «η καλύτερη χρονιά της τελευταίας δεκαετίας».
  wrong:
    - {kind: figure, old: "0,32%", new: "0,23%"}

- request: What's left before we can open the new clinic wing?
  read:
    - |
      Source: https://tracker.example.org/board/east-wing
      EW-412 | Done | Medical gas certification
      EW-418 | Blocked | Nurse call system commissioning
      EW-421 | In progress | Water sampling (second round)
      EW-425 | To do | Final clean
    - |
      [m5500162] [2026-09-08 09:40 UTC] project-manager: nurse call is stuck on 28 bedside units that came with the wrong connector. Water results take 10 days
  right: |
    Three items on [the board](https://tracker.example.org/board/east-wing):

    | Ticket | Item | Status |
    |---|---|---|
    | EW-418 | Nurse call commissioning | Blocked: [28 bedside units have the wrong connector](m5500162) |
    | EW-421 | Water sampling | In progress; [results take 10 days](m5500162) |
    | EW-425 | Final clean | Not started |
  wrong:
    - {kind: identifier, old: "EW-421", new: "EW-423"}
    - {kind: figure, old: "28 bedside", new: "38 bedside"}

- request: Did the translation agency explain the errors in the manual?
  read:
    - |
      [m5510240] [2026-03-13 14:05 UTC] documentation-lead: agency replied: "An outdated glossary was attached to the job in error. We will retranslate chapters 4 to 9 at no charge." That's 31,500 words
      [m5510244] [2026-03-13 14:18 UTC] product-manager: honestly I assumed they'd machine translated it
  right: |
    Yes. They say "an outdated glossary was attached to the job in error" and will [redo chapters 4–9, 31,500 words, for free](m5510240).
  wrong:
    - {kind: quotation, old: "an outdated glossary was attached to the job in error", new: "an old glossary was used by mistake"}

- request: Máy may ở chuyền 2 bị lỗi gì vậy?
  read:
    - |
      [m5520118] [2026-05-14 01:25 UTC] tổ-trưởng: chuyền 2 có 11 máy báo lỗi ER-207, đang chậm 1.450 áo so với kế hoạch
      [m5520125] [2026-05-14 02:40 UTC] bảo-trì: điện áp đầu vào không ổn định, không phải do máy hỏng. Chiều nay lắp ổn áp
      [m5520129] [2026-05-14 02:55 UTC] tổ-trưởng: chuyền 4 chỉ chậm 300 áo
  right: |
    [11 máy báo lỗi ER-207](m5520118). Bộ phận bảo trì cho biết "điện áp đầu vào không ổn định, không phải do máy hỏng" và sẽ [lắp ổn áp chiều nay](m5520125). Chuyền đang [chậm 1.450 áo](m5520118) so với kế hoạch.
  wrong:
    - {kind: identifier, old: "ER-207", new: "ER-270"}
    - {kind: figure, old: "1.450 áo", new: "1.540 áo"}

- request: How many water stations and cups do we need for the half marathon?
  read:
    - |
      [m5530410] Race manual › Water (dated 2026-01-15; in the handbook)
          The half marathon has 6 stations and the 10K has 3. Stock 1.5 cups per entrant at each
          station. Double the stock if the forecast is above 24 °C.
    - |
      [m5530588] [2026-05-01 09:00 UTC] entries-secretary: entries closed: half 4,260, 10K 2,915. Forecast is 17 degrees
  right: |
    [Six stations, at 1.5 cups per entrant each](m5530410). With [4,260 entrants](m5530588), I calculate 6,390 cups a station, or **38,340** in all. The 17 °C forecast is below the [24 °C threshold](m5530410) for doubling.
  wrong:
    - {kind: figure, old: "4,260", new: "2,915"}

- request: Why are the smart meters not reporting?
  read:
    - |
      Source: https://logs.example.net/headend/2026-02-27
      00:15:00 poll complete: expected=91400 received=83172 missing=8228
      00:15:02 missing meters all on modem firmware 1.22.8
      00:15:02 last error from gateway: NET_ATTACH_REJ_15 no suitable cells
    - |
      [m5540136] [2026-02-27 08:30 UTC] metering-engineer: carrier switched off 3G in the west last night. 1.23.1 prefers LTE but it needs a site visit now they're offline
  right: |
    The carrier [switched off 3G in the west](m5540136). [Around 8,200 of 91,400 meters](https://logs.example.net/headend/2026-02-27) are silent, all on modem firmware 1.22.8, and the gateway reports `NET_ATTACH_REJ_15`. Firmware 1.23.1 prefers LTE, but installing it now takes a site visit.
  wrong:
    - {kind: identifier, old: "1.22.8", new: "1.22.6"}
    - {kind: figure, old: "8,200", new: "8,800"}

- request: Wat is de vergoeding voor een leasefiets?
  read:
    - |
      [m5550630] Personeelsgids › Leasefiets (dated 2026-01-05; in the handbook)
          Je kiest een fiets tot € 3.250. De werkgever betaalt € 45 per maand, de rest gaat van je
          brutoloon af. Bij vertrek binnen 36 maanden neem je de fiets over tegen de restwaarde.
      [m5550634] Personeelsgids › Thuiswerken (dated 2026-01-05; in the handbook)
          De internetvergoeding is € 25 per maand.
  right: |
    De werkgever betaalt [€ 45 per maand](m5550630), voor een fiets tot € 3.250. Let op: vertrek je binnen drie jaar, dan "neem je de fiets over tegen de restwaarde" [m5550630].
  wrong:
    - {kind: figure, old: "€ 45", new: "€ 25"}

- request: Why did we choose the queue over webhooks for partner orders?
  read:
    - |
      [m5560840] Architecture decisions › ADR-0046 Partner orders (dated 2025-10-14; in the wiki)
          We will use a queue. In the September trial, 3.7% of webhook deliveries failed and partners
          rarely retried. A late order is an annoyance, but a lost order is a lost customer.
          The queue adds up to 20 seconds of delay. Supersedes ADR-0031.
  right: |
    Reliability. [3.7% of webhook deliveries failed](m5560840) in the trial, and partners seldom retried. ADR-0046 accepts up to 20 seconds of delay on the grounds that "a late order is an annoyance, but a lost order is a lost customer."
  wrong:
    - {kind: quotation, old: "a lost order is a lost customer", new: "a missing order is a disaster"}
    - {kind: identifier, old: "ADR-0046", new: "ADR-0064"}

- request: How did the print auction do against estimate?
  read:
    - |
      Source: https://sales.example.com/results/prints-june
      lots_offered=214 lots_sold=181 hammer_total_gbp=1468300 low_estimate_gbp=1210000 high_estimate_gbp=1740000
      top lot: 57, hammer 94000, estimate 40000-60000
  right: |
    Comfortably within it. The hammer total was [£1.47m against an estimate of £1.21m–£1.74m](https://sales.example.com/results/prints-june). [181 of 214 lots sold](https://sales.example.com/results/prints-june), an 85% sell-through, and lot 57 led at £94,000.
  wrong:
    - {kind: figure, old: "£1.47m", new: "£1.57m"}

- request: ทำไมห้องพักชั้น 7 ถึงปิดขาย
  read:
    - |
      [m5580140] [2026-06-11 02:15 UTC] ช่างอาคาร: ปิดชั้น 7 ทั้งหมด 26 ห้อง ท่อน้ำเย็นของระบบแอร์รั่วเหนือฝ้า ใบงาน MT-8834
      [m5580146] [2026-06-11 04:00 UTC] ช่างอาคาร: ค่าซ่อมประมาณ 185,000 บาท เปิดได้วันที่ 18 มิถุนายน
      [m5580149] [2026-06-11 04:20 UTC] แผนกต้อนรับ: ย้ายแขกแล้ว 19 ห้อง
  right: |
    ช่างแจ้งว่า "ท่อน้ำเย็นของระบบแอร์รั่วเหนือฝ้า" จึง[ปิดทั้ง 26 ห้อง](m5580140) (ใบงาน MT-8834) ค่าซ่อม[ประมาณ 185,000 บาท](m5580146) และจะเปิดได้วันที่ 18 มิถุนายน
  wrong:
    - {kind: figure, old: "26 ห้อง", new: "19 ห้อง"}
    - {kind: quotation, old: "ท่อน้ำเย็นของระบบแอร์รั่วเหนือฝ้า", new: "ท่อน้ำทิ้งในห้องน้ำแตก"}

- request: How do I pull all the bookings from the rooms API?
  read:
    - |
      Source: https://developer.example.com/rooms/bookings
      GET https://api.example.com/v2/bookings returns {"items": [...], "next": "<cursor or null>"}. Pass the cursor as ?after=.
      Send a bearer token. Page size (limit) defaults to 50, maximum 250. Limit: 120 requests per minute per token.
      Cursors expire after 15 minutes and must not be stored.
  right: |
    Follow the cursor until it runs out. An untested sketch:

    ```python
    params, rows = {"limit": 250}, []
    while True:
        page = session.get("https://api.example.com/v2/bookings", params=params, timeout=30).json()
        rows += page["items"]
        if not page["next"]:
            break
        params["after"] = page["next"]
        time.sleep(0.6)
    ```

    Put your bearer token on `session`. The pause keeps you under [120 requests a minute](https://developer.example.com/rooms/bookings). Finish in one go, since cursors "expire after 15 minutes and must not be stored".
  wrong:
    - {kind: figure, old: "120 requests", new: "200 requests"}

- request: Is the bridge still weight restricted?
  read:
    - |
      [m5600104] [2026-01-12 10:00 UTC] structures-engineer: Weir Road bridge restricted to 7.5 tonnes under order TRO-2611 pending bearing repairs
      [m5600392] [2026-04-27 15:30 UTC] structures-engineer: bearings replaced on the north side. Limit raised to 18 tonnes under TRO-2658. Full loading has to wait for the south side in October
      [m5600395] [2026-04-27 15:44 UTC] waste-services: our trucks are 26 t so we stay on the diversion
  right: |
    Yes, but the limit was [raised to 18 tonnes on April 27](m5600392) under TRO-2658. It won't be lifted until the south-side work in October, so the [26-tonne waste trucks](m5600395) stay on the diversion.
  wrong:
    - {kind: figure, old: "18 tonnes", new: "7.5 tonnes"}
    - {kind: identifier, old: "TRO-2658", new: "TRO-2611"}

- request: מה מצב ההרשמה לקורס הקיץ?
  read:
    - |
      [m5610210] [2026-05-17 07:30 UTC] מזכירות: לקורס הקיץ נרשמו 164 סטודנטים, יש 180 מקומות. לסדנת הכתיבה נרשמו 52
      [m5610215] [2026-05-17 08:05 UTC] ראש-החוג: לא נפתח קבוצה נוספת גם אם תהיה רשימת המתנה
  right: |
    נרשמו [164 סטודנטים ל-180 מקומות](m5610210), כך שלפי החישוב שלי נותרו 16. ראש החוג הבהיר: "לא נפתח קבוצה נוספת גם אם תהיה רשימת המתנה" [m5610215].
  wrong:
    - {kind: figure, old: "164", new: "146"}

- request: What does the warranty cover on the heat pumps we install?
  read:
    - |
      Source: https://docs.example.com/heatpumps/warranty.txt
      2.1 Parts are covered for 84 months and labour for 24 months from commissioning.
      2.2 The unit must be registered within 30 days of commissioning.
      3.4 Damage caused by freezing is excluded unless the specified glycol mixture was maintained.
      5.1 Claims are made on form WC-12.
  right: |
    [Parts for 7 years and labour for 2](https://docs.example.com/heatpumps/warranty.txt) (84 and 24 months), as long as the unit is [registered within 30 days](https://docs.example.com/heatpumps/warranty.txt). Under clause 3.4, freezing damage "is excluded unless the specified glycol mixture was maintained". Claim on form WC-12.
  wrong:
    - {kind: figure, old: "30 days", new: "60 days"}
    - {kind: quotation, old: "unless the specified glycol mixture was maintained", new: "unless the system was serviced annually"}

- request: How many bags missed their connection on Sunday?
  read:
    - |
      Source: https://ops.example.com/baggage/daily
      | date | transfer_bags | missed |
      |---|---|---|
      | Sat 2026-07-18 | 18340 | 127 |
      | Sun 2026-07-19 | 19615 | 1094 |
    - |
      [m5630128] [2026-07-20 06:15 UTC] baggage-duty-manager: sorter 2 was down for 95 min on Sunday with fault BHS-771. All but 63 bags have been forwarded
  right: |
    [1,094 of 19,615 transfer bags](https://ops.example.com/baggage/daily), compared with 127 on Saturday. Sorter 2 was [down for 1 h 35 min with fault BHS-771](m5630128). By Monday morning only [63 were still to be forwarded](m5630128).
  wrong:
    - {kind: figure, old: "1,094", new: "1,049"}
    - {kind: identifier, old: "BHS-771", new: "BHS-717"}

- request: Warum kommt die Gehaltsabrechnung nicht im Portal an?
  read:
    - |
      Source: https://logs.example.com/lohnportal/import
      2026-03-27 05:00:11 Import gestartet, Konnektor 6.4.1
      2026-03-27 05:00:19 FEHLER IMP-0553 Dateiname entspricht nicht dem erwarteten Muster
      2026-03-27 05:00:19 0 von 1872 Dokumenten übernommen
    - |
      [m5640131] [2026-03-27 08:10 UTC] personalabteilung: Der Dienstleister hat die Dateien umbenannt. Das Geld ist pünktlich überwiesen, es fehlt nur das PDF. Konnektor 6.4.3 kommt Montag
  right: |
    Der Dienstleister hat die Dateien umbenannt, deshalb bricht der Import mit `IMP-0553` ab und [keines der 1.872 Dokumente](https://logs.example.com/lohnportal/import) wurde übernommen. Am Montag kommt Konnektor 6.4.3. Die Personalabteilung beruhigt: „Das Geld ist pünktlich überwiesen, es fehlt nur das PDF“ [m5640131].
  wrong:
    - {kind: identifier, old: "6.4.3", new: "6.4.4"}
    - {kind: quotation, old: "ist pünktlich überwiesen, es fehlt nur das PDF", new: "kommt wie gewohnt, nur die Abrechnung verspätet sich"}

- request: What did the coach say about the under-16s' training load?
  read:
    - |
      [m5650310] [2026-10-05 18:20 UTC] academy-coach: U16s averaged 31.4 km last week, our ceiling is 26. They're not unfit, they're exhausted. Dropping Thursday's session for 3 weeks
      [m5650314] [2026-10-05 18:32 UTC] physio: 5 with hamstring tightness. U18s are fine at 28.9 km
  right: |
    That it's too high: "They're not unfit, they're exhausted" [m5650310]. The squad averaged [31.4 km last week against a ceiling of 26](m5650310), so Thursday's session is off for three weeks.
  wrong:
    - {kind: figure, old: "31.4 km", new: "28.9 km"}
    - {kind: quotation, old: "They're not unfit, they're exhausted", new: "They're not lazy, they're overtrained"}

- request: Which laundry supplier came out best?
  read:
    - |
      Source: https://procurement.example.com/tenders/TND-2604/scores
      | bidder | quality | price | total | annual_cost |
      |---|---|---|---|---|
      | Bidder A | 48.5 | 33.0 | 81.5 | 412000 |
      | Bidder B | 39.0 | 40.0 | 79.0 | 339900 |
      | Bidder C | 44.0 | 29.5 | 73.5 | 460900 |
    - |
      [m5660122] [2026-06-17 11:00 UTC] category-manager: costs are in dollars. B has no backup plant, which is what pulled their quality mark down
  right: |
    **Bidder A**, narrowly, with [81.5 points to Bidder B's 79](https://procurement.example.com/tenders/TND-2604/scores). A is dearer, at [$412,000 a year against $339,900](https://procurement.example.com/tenders/TND-2604/scores), a gap of $72,100. B lost quality marks for having [no backup plant](m5660122).
  wrong:
    - {kind: figure, old: "$339,900", new: "$393,900"}

- request: ¿A qué hora es el simulacro de sismo en la oficina de Ciudad de México?
  read:
    - |
      [m5670115] [2026-09-10 15:00 UTC] seguridad: simulacro en Ciudad de México el 18 de septiembre a las 17:00 UTC. Meta: evacuar los 9 pisos en 240 segundos
      [m5670119] [2026-09-10 15:12 UTC] brigadista: el año pasado tardamos 315 segundos. Nadie debe regresar por sus cosas
  right: |
    El **18 de septiembre a las 11:00**, hora local (convertido de las [17:00 UTC](m5670115)). La meta es evacuar en [240 segundos](m5670115), es decir, 4 minutos; el año pasado fueron [315](m5670119). Recuerda: “Nadie debe regresar por sus cosas”.
  wrong:
    - {kind: figure, old: "[315]", new: "[351]"}

- request: Can I accept a hamper from a supplier?
  read:
    - |
      [m5680705] Conduct › Gifts (dated 2026-02-01; in the handbook)
          Gifts worth up to $75 may be kept and must be recorded within 10 working days. Anything
          more valuable goes to the charity raffle. Accept nothing from a supplier who is bidding
          in an open tender.
      [m5680709] Conduct › Hospitality (dated 2026-02-01; in the handbook)
          Meals up to $150 a head need no approval.
  right: |
    Yes, if it's worth [$75 or less](m5680705) and you record it within 10 working days; pricier gifts go to the charity raffle. The exception: "Accept nothing from a supplier who is bidding in an open tender."
  wrong:
    - {kind: figure, old: "$75", new: "$150"}

- request: Why does the game crash on the handheld?
  read:
    - |
      Source: https://crashes.example.com/groups/handheld
      | signature | reports | first_seen_build |
      |---|---|---|
      | TextureStreamer::Evict null deref | 14382 | 1.7.3 |
      | AudioMixer underrun | 611 | 1.5.0 |
    - |
      [m5690148] [2026-08-21 13:25 UTC] engine-programmer: it only happens after waking from sleep, we free the texture pool twice. Fixed in 3c9d7e51, going out in 1.7.5
  right: |
    The texture pool is freed twice, and it "only happens after waking from sleep" [m5690148]. That crash has [about 14,400 reports since build 1.7.3](https://crashes.example.com/groups/handheld). It's fixed in `3c9d7e51`, which ships in 1.7.5.
  wrong:
    - {kind: identifier, old: "3c9d7e51", new: "3c7d9e51"}
    - {kind: quotation, old: "only happens after waking from sleep", new: "only occurs when memory is low"}

- request: Mennyi selejt volt a nyomdában a választási szórólapnál?
  read:
    - |
      [m5700160] [2026-03-24 14:10 UTC] gépmester: a szórólapból 85 000 példány készült, ebből 6 800 selejt. A kék festék a nyomás közepén elcsúszott. Munkaszám: NY-4436
      [m5700164] [2026-03-24 14:30 UTC] termelésvezető: az utánnyomás 142 000 Ft, a plakátnál csak 350 selejt volt
  right: |
    [85 000 példányból 6800](m5700160), ami számításom szerint 8%. A gépmester szerint „a kék festék a nyomás közepén elcsúszott” (NY-4436). Az utánnyomás [142 ezer forintba](m5700164) kerül.
  wrong:
    - {kind: figure, old: "142 ezer", new: "124 ezer"}

- request: How did the tree planting survive the first year?
  read:
    - |
      Source: https://survey.example.org/woodland/year-1
      | species | planted | alive | survival |
      |---|---|---|---|
      | oak | 5200 | 4628 | 0.89 |
      | birch | 3800 | 3496 | 0.92 |
      | rowan | 1500 | 855 | 0.57 |
    - |
      [m5710126] [2026-10-12 12:15 UTC] forester: deer got through the fence by the stream and went straight for the rowan. The grant needs 80% overall
  right: |
    Well enough: I get 85.5% overall, above the [80% the grant needs](m5710126).

    - Birch: [92%](https://survey.example.org/woodland/year-1)
    - Oak: [89%](https://survey.example.org/woodland/year-1)
    - Rowan: [57%, or 855 of 1,500](https://survey.example.org/woodland/year-1), because deer "went straight for the rowan" [m5710126]
  wrong:
    - {kind: figure, old: "57%", new: "67%"}

- request: Which purchase order covers the dental chairs?
  read:
    - |
      [m5720111] [2026-02-10 09:30 UTC] purchasing: raised PO-310476 for the 3 dental chairs and PO-310479 for the autoclave
      [m5720158] [2026-02-12 14:02 UTC] purchasing: chairs PO cancelled, wrong delivery site. Reissued as PO-310522, same price
  right: |
    [PO-310522](m5720158). The original was cancelled because it had the wrong delivery site.
  wrong:
    - {kind: identifier, old: "PO-310522", new: "PO-310476"}

- request: Quelle est la règle pour les heures supplémentaires le dimanche ?
  read:
    - |
      [m5730810] Accord d'entreprise › Travail du dimanche (dated 2025-12-15; in the handbook)
          Les heures du dimanche sont majorées de 75 %, dans la limite de 12 dimanches par an.
          Le travail du dimanche repose exclusivement sur le volontariat.
      [m5730814] Accord d'entreprise › Travail de nuit (dated 2025-12-15; in the handbook)
          Les heures de nuit sont majorées de 30 %.
  right: |
    Elles sont [majorées de 75 %, avec un maximum de 12 dimanches par an](m5730810). Par exemple, une heure à 16 € serait payée 28 €. L'accord précise :

    > Le travail du dimanche repose exclusivement sur le volontariat.
  wrong:
    - {kind: quotation, old: "repose exclusivement sur le volontariat", new: "nécessite l'accord écrit du salarié"}
    - {kind: figure, old: "75 %", new: "50 %"}

- request: How did the phishing exercise go?
  read:
    - |
      Source: https://awareness.example.com/campaigns/q2
      recipients: 2460
      clicked: 271
      entered_password: 58
      reported: 1033
      median_time_to_first_report_s: 190
    - |
      [m5740119] [2026-06-19 10:10 UTC] security-awareness-lead: click rate was 17% in Q1. Please no naming and shaming, we want people to keep reporting
  right: |
    Better than last time. [271 of 2,460 people clicked](https://awareness.example.com/campaigns/q2), which I make 11%, down from [17% in Q1](m5740119). [58 entered a password and 1,033 reported it](https://awareness.example.com/campaigns/q2). The lead asks for "no naming and shaming".
  wrong:
    - {kind: figure, old: "58 entered", new: "85 entered"}

- request: What firing schedule do we use for the stoneware glaze?
  read:
    - |
      [m5750420] Studio notes › Kiln programs › Stoneware glaze (dated 2026-03-02; in the wiki)
          Program 4. Ramp at 100 °C an hour to 600 °C, then 150 °C an hour to 1240 °C. Hold for 20 minutes.
          Do not crack the lid until the kiln reads below 120 °C.
      [m5750424] Studio notes › Kiln programs › Bisque (dated 2026-03-02; in the wiki)
          Program 2. Ramp at 80 °C an hour to 980 °C. Hold for 10 minutes.
  right: |
    Program 4:

    1. [100 °C/h to 600 °C](m5750420)
    2. [150 °C/h to 1,240 °C](m5750420) (2,264 °F, converted)
    3. [Hold for 20 minutes](m5750420)

    Afterwards, "do not crack the lid until the kiln reads below 120 °C".
  wrong:
    - {kind: figure, old: "1,240 °C", new: "1,260 °C"}
    - {kind: quotation, old: "do not crack the lid until the kiln reads", new: "do not open the kiln until it has cooled"}

- request: Kwa nini malipo ya wakulima wa chai yamechelewa?
  read:
    - |
      [m5760130] [2026-04-08 06:20 UTC] mhasibu: malipo ya wakulima 3,420 yamekwama kwa hitilafu MP-6615. Akaunti ya malipo ilifikia kikomo cha siku
      [m5760136] [2026-04-08 07:45 UTC] mhasibu: benki imeongeza kikomo. Shilingi 18,600,000 zitatumwa kesho asubuhi
  right: |
    Mhasibu anasema "akaunti ya malipo ilifikia kikomo cha siku", hivyo malipo ya [wakulima 3,420](m5760130) yalikwama (hitilafu MP-6615). Benki imeongeza kikomo, na [shilingi milioni 18.6](m5760136) zitatumwa tarehe 9 Aprili asubuhi.
  wrong:
    - {kind: figure, old: "milioni 18.6", new: "milioni 16.8"}

- request: Why was the radio show off air this morning?
  read:
    - |
      Source: https://logs.example.net/playout/2026-05-22
      06:58:10 studio-2 codec lost sync, error AOIP-118
      06:58:40 silence detected
      06:59:25 backup playlist started after 45 s of silence
      07:21:05 studio-2 back on air
    - |
      [m5770142] [2026-05-22 08:15 UTC] broadcast-engineer: a switch rebooted itself for an update that should have been scheduled for Sunday. Auto-update now off, see ENG-2957
  right: |
    A network switch [rebooted for a mistimed update](m5770142), and studio 2's codec lost sync (`AOIP-118`). Listeners heard [45 seconds of silence](https://logs.example.net/playout/2026-05-22) before the backup playlist began. From the timestamps, the studio was off for about 23 minutes. Auto-update is now disabled (ENG-2957).
  wrong:
    - {kind: identifier, old: "ENG-2957", new: "ENG-2975"}

- request: What's our runway according to the board pack?
  read:
    - |
      Source: https://docs.example.com/board/2026-q2.txt
      Cash at 30 June: $7,840,000. Average net burn: $490,000 a month (Q1: $565,000).
      The plan assumes no new funding and no further hiring in sales.
      Annual recurring revenue: $4,215,000.
  right: |
    The pack doesn't state it, but I work it out at **16 months**. It shows [$7.84M in cash and a burn of $490K a month](https://docs.example.com/board/2026-q2.txt). The plan "assumes no new funding and no further hiring in sales".
  wrong:
    - {kind: figure, old: "$490K", new: "$565K"}
    - {kind: quotation, old: "no further hiring in sales", new: "a company-wide hiring freeze"}

- request: 社員食堂のアンケート結果を教えて
  read:
    - |
      [m5790610] 総務 › 食堂アンケート (dated 2026-05-20; in the wiki)
          回答は612件。満足と答えた人は68%で、前回の54%から上昇した。
          自由記述で最も多かったのは「十二時台はレジの列が長すぎる」という声で、147件あった。
          次いで「麺類の種類を増やしてほしい」が83件。
  right: |
    満足度は[68%で、前回の54%](m5790610)から14ポイント上がりました（回答612件）。多かった意見は次の2つです。

    - 「十二時台はレジの列が長すぎる」[147件](m5790610)
    - 「麺類の種類を増やしてほしい」[83件](m5790610)
  wrong:
    - {kind: quotation, old: "十二時台はレジの列が長すぎる", new: "昼休みは席がまったく足りない"}
    - {kind: figure, old: "147件", new: "174件"}

- request: Are the tenants' damp complaints being dealt with on time?
  read:
    - |
      Source: https://housing.example.org/reports/damp-q1
      | priority | cases | inspected_on_time | target_days |
      |---|---|---|---|
      | emergency | 46 | 45 | 1 |
      | significant | 318 | 229 | 10 |
      | minor | 704 | 611 | 28 |
    - |
      [m5800137] [2026-04-15 13:40 UTC] repairs-manager: we are two surveyors short and the middle band is where it shows
  right: |
    Emergencies nearly always are, but significant cases lag. The percentages are my own, from [the Q1 report](https://housing.example.org/reports/damp-q1):

    | Priority | Inspected on time | Share |
    |---|---|--:|
    | Emergency | 45 of 46 | 98% |
    | Significant | 229 of 318 | 72% |
    | Minor | 611 of 704 | 87% |

    The target for significant cases is [10 days](https://housing.example.org/reports/damp-q1). The repairs manager says "we are two surveyors short" [m5800137].
  wrong:
    - {kind: figure, old: "10 days", new: "14 days"}
    - {kind: quotation, old: "we are two surveyors short", new: "we don't have enough inspectors"}

- request: Did the chargeback on the conference booking go our way?
  read:
    - |
      [m5810106] [2026-03-02 11:20 UTC] payments-analyst: disputing chargeback CB-772904, €4,380, guest says they never stayed. Sent the signed registration cards
      [m5810344] [2026-04-09 09:05 UTC] payments-analyst: won the conference one. Funds back within 7 working days, the €25 fee isn't refunded. Lost CB-771650 (€612, spa)
  right: |
    Yes, we [won it](m5810344). The [€4,380 from CB-772904](m5810106) comes back within 7 working days, though the €25 fee doesn't.
  wrong:
    - {kind: identifier, old: "CB-772904", new: "CB-771650"}
    - {kind: figure, old: "€4,380", new: "€4,830"}

- request: Câte colete au rămas în lockere peste termen?
  read:
    - |
      Source: https://rapoarte.example.com/lockere/expirate
      | oras | colete_expirate | compartimente |
      |---|---|---|
      | Cluj | 418 | 5200 |
      | Iași | 1163 | 3900 |
    - |
      [m5820124] [2026-02-25 09:15 UTC] suport: în Iași mesajele cu codul de ridicare nu au plecat timp de două zile. Tichet LK-3908
  right: |
    În total **1.581**, adunând [418 în Cluj și 1.163 în Iași](https://rapoarte.example.com/lockere/expirate). La Iași, „mesajele cu codul de ridicare nu au plecat timp de două zile” ([LK-3908](m5820124)).
  wrong:
    - {kind: identifier, old: "LK-3908", new: "LK-3980"}

- request: How loud is the stamping hall, and do visitors need ear protection?
  read:
    - |
      Source: https://safety.example.com/surveys/noise-2026.txt
      Stamping hall: 94 dB(A) average, peak 131 dB(C). Assembly: 78 dB(A). Packing: 74 dB(A).
      Hearing protection is mandatory for everyone entering the stamping hall, however brief the visit.
      Issue protectors rated SNR 28 or better.
  right: |
    Yes, they do. It [averages 94 dB(A), with peaks of 131 dB(C)](https://safety.example.com/surveys/noise-2026.txt), and protection is mandatory "however brief the visit". Hand out protectors [rated SNR 28 or better](https://safety.example.com/surveys/noise-2026.txt). As a rule of thumb, every extra 3 dB doubles the sound energy.
  wrong:
    - {kind: figure, old: "94 dB(A)", new: "97 dB(A)"}

- request: What did the editor want changed in the flooding piece?
  read:
    - |
      [m5840215] [2026-11-17 15:10 UTC] news-editor: good piece. Lead with the residents, not the report. Cut it from 1,450 words to 900. And we can't say negligent unless someone says it on the record
      [m5840219] [2026-11-17 15:22 UTC] sub-editor: headline max is 62 characters
  right: |
    Three things [m5840215]:

    1. **Opening:** "Lead with the residents, not the report."
    2. **Length:** [down to 900 words from 1,450](m5840215), so 550 have to go.
    3. **Legal:** "we can't say negligent unless someone says it on the record".
  wrong:
    - {kind: quotation, old: "unless someone says it on the record", new: "unless the lawyers sign it off"}

- request: چرا خط بسته‌بندی زعفران متوقف شد؟
  read:
    - |
      [m5850120] [2026-11-03 05:30 UTC] سرپرست-تولید: خط با خطای SC-3172 متوقف شد. ترازو هر بسته را کمتر از وزن واقعی نشان می‌دهد
      [m5850126] [2026-11-03 06:10 UTC] کنترل-کیفیت: ۸۶۰ بسته باید دوباره وزن شود. ۲۴۰۰ بسته دیروز مشکلی ندارد
  right: |
    خط با خطای SC-3172 متوقف شد، چون «ترازو هر بسته را کمتر از وزن واقعی نشان می‌دهد» [m5850120]. حالا [۸۶۰ بسته](m5850126) باید دوباره وزن شود.
  wrong:
    - {kind: figure, old: "۸۶۰ بسته", new: "۶۸۰ بسته"}

- request: Write an alert for when the booking API gets slow
  read:
    - |
      [m5860510] Service levels › Booking API (dated 2026-04-01; in the handbook)
          The 95th percentile must stay under 750 ms. Page only after 10 minutes in breach.
          The histogram is booking_request_seconds.
    - |
      [m5860644] [2026-05-13 09:25 UTC] on-call-engineer: p95 normally sits around 320 ms. Old alert was removed in OBS-1184 for being noisy
  right: |
    ```yaml
    - alert: BookingApiSlow
      expr: histogram_quantile(0.95, sum by (le) (rate(booking_request_seconds_bucket[5m]))) > 0.75
      for: 10m
      labels: {severity: page}
    ```

    This pages when p95 is [over 750 ms for 10 minutes](m5860510). Normal is [around 320 ms](m5860644), so it should be quieter than the alert removed in OBS-1184. I haven't tested it.
  wrong:
    - {kind: figure, old: "320 ms", new: "230 ms"}
    - {kind: identifier, old: "OBS-1184", new: "OBS-1148"}

- request: How are platelet stocks looking for the long weekend?
  read:
    - |
      [m5870130] [2026-05-21 07:00 UTC] stock-controller: platelets 142 units this morning, we want 190 going into the weekend. Red cells fine at 2,870
      [m5870168] [2026-05-22 07:00 UTC] stock-controller: platelets 171 after yesterday's extra session
      [m5870172] [2026-05-22 07:20 UTC] donor-centre: 36 donors booked today, usually about 30 turn up
  right: |
    A little short, but improving: [171 units on Friday morning](m5870168) against a [target of 190](m5870130), leaving 19 to find. [36 donors are booked today, and about 30 usually attend](m5870172).
  wrong:
    - {kind: figure, old: "171 units", new: "142 units"}

- request: Dlaczego tramwaje linii 8 jeżdżą objazdem?
  read:
    - |
      [m5880210] [2026-01-21 04:50 UTC] dyspozytor: linia 8 objazdem, pęknięta szyna na moście. Zgłoszenie TOR-1627. Przejazd dłuższy o 12 minut
      [m5880216] [2026-01-21 06:30 UTC] służba-torowa: przy takim mrozie nie da się spawać, naprawa najwcześniej w piątek
      [m5880219] [2026-01-21 06:41 UTC] dyspozytor: linia 3 ma 5 minut opóźnienia przez zwrotnicę
  right: |
    Na moście pękła szyna ([TOR-1627](m5880210)), a objazd wydłuża przejazd [o 12 minut](m5880210). Naprawa będzie najwcześniej w piątek, bo „przy takim mrozie nie da się spawać” [m5880216].
  wrong:
    - {kind: quotation, old: "przy takim mrozie nie da się spawać", new: "w tej temperaturze prace są niebezpieczne"}
    - {kind: identifier, old: "TOR-1627", new: "TOR-1672"}

- request: What changed in the latest scanner driver?
  read:
    - |
      Source: https://downloads.example.com/scanner/release-notes.md
      ## 12.4.1 (2026-06-02)
      Fixes duplex pages arriving in reverse order (SCN-2280). Raises the maximum batch from 400 to 750 pages.
      Known issue: saved profiles are reset on first launch.
      ## 12.3.9 (2026-04-14)
      Fixes streaks at 600 dpi (SCN-2197).
  right: |
    Version 12.4.1, released June 2:

    - Fixes reversed duplex pages (SCN-2280)
    - Raises the batch limit [from 400 to 750 pages](https://downloads.example.com/scanner/release-notes.md)

    Note down your settings first, as "saved profiles are reset on first launch".
  wrong:
    - {kind: identifier, old: "SCN-2280", new: "SCN-2197"}

- request: How much of our waste got recycled last year?
  read:
    - |
      Source: https://esg.example.com/waste/2025.json
      {"total_kg": 846300, "recycled_kg": 528900, "incinerated_kg": 241700, "landfill_kg": 75700, "recycling_rate": 0.625, "target_rate": 0.7}
    - |
      [m5900141] [2026-02-06 10:45 UTC] sustainability-lead: coffee cups in the paper bins are what get whole loads rejected
  right: |
    [62.5%, or about 529 of 846 tonnes](https://esg.example.com/waste/2025.json), which is 7.5 points short of the 70% target. [Roughly 76 tonnes](https://esg.example.com/waste/2025.json) went to landfill. The sustainability lead blames [coffee cups in the paper bins](m5900141) for rejected loads.
  wrong:
    - {kind: figure, old: "529 of", new: "592 of"}

- request: Hvad koster det at leje kantinen til et privat arrangement?
  read:
    - |
      [m5910530] Personalehåndbog › Leje af lokaler (dated 2026-01-12; in the handbook)
          Kantinen koster 2.400 kr. pr. aften, og rengøring koster 950 kr. Der må højst være 110 gæster.
          Køkkenet må ikke benyttes uden en af kantinens ansatte. Mødelokalet på taget koster 1.200 kr.
  right: |
    [2.400 kr. pr. aften plus 950 kr. for rengøring](m5910530), altså 3.350 kr. i alt. Der må højst være [110 gæster](m5910530), og køkkenet "må ikke benyttes uden en af kantinens ansatte".
  wrong:
    - {kind: figure, old: "110 gæster", new: "120 gæster"}

- request: Why did the sequencing run fail QC?
  read:
    - |
      Source: https://lims.example.org/runs/RUN-260318-B
      RUN-260318-B status=FAILED q30=0.614 (minimum 0.80) clusters_pf=0.48 samples=96
      reagent lot RG-55190, flow cell FC-88213
    - |
      [m5920135] [2026-03-20 10:05 UTC] core-facility-lead: pool was loaded at double the intended concentration, the libraries themselves are fine. Rerun Monday, no charge to the groups
  right: |
    It was overloaded. The pool went on at twice the intended concentration, and only [61.4% of bases reached Q30, against a minimum of 80%](https://lims.example.org/runs/RUN-260318-B). The facility lead says "the libraries themselves are fine", so the 96 samples from RUN-260318-B will be [rerun on Monday for free](m5920135).
  wrong:
    - {kind: figure, old: "61.4%", new: "64.1%"}
    - {kind: quotation, old: "the libraries themselves are fine", new: "none of the samples were damaged"}

- request: What's the mileage limit before the orchestra pays for a hotel?
  read:
    - |
      [m5930615] Players' agreement › Touring (dated 2025-08-25; in the handbook)
          A hotel is provided when the venue is more than 90 miles from base or the coach would
          return after 01:00. Players are never asked to share a room. The dinner allowance is £27.50.
      [m5930619] Players' agreement › Porterage (dated 2025-08-25; in the handbook)
          Harps and double basses attract £34 per journey.
  right: |
    [More than 90 miles from base](m5930615) (about 145 km), or whenever the coach would get back after 1 am. Players "are never asked to share a room", and there's a [£27.50 dinner allowance](m5930615).
  wrong:
    - {kind: figure, old: "£27.50", new: "£25.70"}

- request: Сколько зерна приняли на элеватор за неделю?
  read:
    - |
      Source: https://elevator.example.com/priemka/w33
      | культура | тонн | влажность_pct |
      |---|---|---|
      | пшеница | 14620 | 13.8 |
      | ячмень | 5380 | 16.4 |
    - |
      [m5940122] [2026-08-17 05:30 UTC] лаборатория: ячмень весь идёт через сушилку, иначе начнёт греться в силосе
  right: |
    В сумме **20 тыс. тонн**: [14 620 т пшеницы и 5 380 т ячменя](https://elevator.example.com/priemka/w33). У ячменя [влажность 16,4 %](https://elevator.example.com/priemka/w33), поэтому его сушат, «иначе начнёт греться в силосе» [m5940122].
  wrong:
    - {kind: figure, old: "16,4 %", new: "13,8 %"}

- request: Did we ever find out why the loyalty points doubled?
  read:
    - |
      [m5950720] Incident reviews › PIR-0288 Duplicate points (dated 2026-04-24; in the wiki)
          A retry added in commit 6e0f3ab942 resent requests that had already succeeded. 17,356 members
          received 4.2 million extra points, worth about $42,000. We decided that taking the points back
          would cost more goodwill than it saved. Idempotency keys were added in b81c57d0e3.
  right: |
    Yes. A retry introduced in `6e0f3ab` resent successful requests, giving [17,356 members 4.2M extra points, worth about $42K](m5950720). They kept them, since "taking the points back would cost more goodwill than it saved". Idempotency keys followed in `b81c57d` (see PIR-0288).
  wrong:
    - {kind: identifier, old: "6e0f3ab", new: "6e0f8ab"}
    - {kind: quotation, old: "would cost more goodwill than it saved", new: "would upset too many customers"}

- request: when does the visa sponsorship licence need renewing and who has it
  read:
    - |
      [m5960112] [2026-01-14 09:40 UTC] hr-operations: sponsor licence runs to 31 August 2026. I own the renewal, ticket HR-4519. We have 23 sponsored staff
      [m5960116] [2026-01-14 09:52 UTC] immigration-adviser: file at least 60 days before expiry. The right-to-work audit is separate, HR-4507
  right: |
    It [expires on 31 August 2026](m5960112), and HR operations owns the renewal (HR-4519). The adviser says to file [at least 60 days ahead](m5960116), so by 2 July on my count.
  wrong:
    - {kind: identifier, old: "HR-4519", new: "HR-4591"}

- request: 這個月的會員續約率是多少？
  read:
    - |
      Source: https://bi.example.com/yoga/renewals-2026-06
      | 分店 | 到期人數 | 續約人數 | 續約率 |
      |---|---|---|---|
      | 信義 | 480 | 372 | 0.775 |
      | 板橋 | 320 | 188 | 0.5875 |
    - |
      [m5970118] [2026-06-30 08:20 UTC] 店長: 板橋晚上的課一直約不到，很多會員因此不續約
  right: |
    兩店合計，我算出來是 **70%**。信義店為 [77.5%，板橋店只有約 58.8%](https://bi.example.com/yoga/renewals-2026-06)。店長表示「板橋晚上的課一直約不到」[m5970118]。
  wrong:
    - {kind: figure, old: "77.5%", new: "75.7%"}
    - {kind: quotation, old: "晚上的課一直約不到", new: "附近新開了一家健身房"}

- request: Is the aquarium's new tank ready for the rays?
  read:
    - |
      Source: https://lifesupport.example.org/tanks/lagoon/latest
      volume_l=185000 temp_c=24.6 salinity_ppt=33.1 ammonia_mg_l=0.00 nitrite_mg_l=0.35
    - |
      [m5980127] [2026-07-02 08:10 UTC] curator: rays don't move until nitrite has been under 0.1 for 7 days running. The filter will get there, it can't be hurried
  right: |
    Not yet. Ammonia is at zero, but [nitrite is 0.35 mg/L](https://lifesupport.example.org/tanks/lagoon/latest) and has to stay [below 0.1 for a week](m5980127). In the curator's words, "The filter will get there, it can't be hurried."
  wrong:
    - {kind: figure, old: "0.35 mg/L", new: "0.53 mg/L"}

- request: Which regions missed their sales target in Q3?
  read:
    - |
      Source: https://crm.example.com/reports/q3-attainment
      | region | target_eur | booked_eur |
      |---|---|---|
      | Nordics | 1800000 | 1934200 |
      | Iberia | 1250000 | 1087600 |
      | Benelux | 1500000 | 1462900 |
    - |
      [m5990153] [2026-10-02 09:30 UTC] sales-operations: Benelux would have made it but OPP-20764 (€96,000) signed on 1 October
  right: |
    Two did:

    - **Iberia** booked [€1.09M against €1.25M](https://crm.example.com/reports/q3-attainment).
    - **Benelux** booked [€1.46M against €1.5M](https://crm.example.com/reports/q3-attainment). I make the gap €37,100, which [a €96k deal signed a day late](m5990153) (OPP-20764) would have covered.
  wrong:
    - {kind: figure, old: "€1.09M", new: "€1.19M"}
    - {kind: identifier, old: "OPP-20764", new: "OPP-20746"}

- request: What should I tell customers about the recalled stepladder?
  read:
    - |
      [m6000210] [2026-09-21 08:00 UTC] product-safety: recall RC-26-041 covers the 5-step ladder, batches 2611 to 2618 only. Script: "Stop using the ladder now and bring it to any store for a full refund. You do not need a receipt."
      [m6000215] [2026-09-21 08:25 UTC] customer-care-lead: we also add a $20 voucher. About 6,400 sold. The 3-step one is not affected
  right: |
    First check that it's the 5-step ladder from [batches 2611–2618](m6000210) (recall RC-26-041). Then use the script:

    > Stop using the ladder now and bring it to any store for a full refund. You do not need a receipt.

    They also get [a $20 voucher](m6000215).
  wrong:
    - {kind: quotation, old: "bring it to any store for a full refund", new: "return it to where you bought it for a replacement"}
    - {kind: identifier, old: "RC-26-041", new: "RC-26-014"}
