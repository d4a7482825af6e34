# Fictional answers, as in answers.yml, and model-labelled likewise. The check's rules were not fitted to these.
# Fictional, model-written cases: logistics, labs, publishing, retail, manufacturing, legal, events and data work.
- request: Where is the container with the patio furniture?
  read:
    - |
      [m4010101] [2026-04-07 08:12 UTC] freight-coordinator: patio furniture (booking BK-77412) got rolled at Singapore. New ETA Rotterdam is 29 April, was 18 April
      [m4010104] [2026-04-07 08:20 UTC] buyer: and the parasols?
      [m4010106] [2026-04-07 08:26 UTC] freight-coordinator: those are on BK-77398, on time for 14 April, 620 cartons
      [m4010109] [2026-04-07 08:31 UTC] freight-coordinator: furniture is 344 cartons btw, all in one 40ft box
  right: |
    It was held over in Singapore and is [now due in Rotterdam on April 29](m4010101), which I make 11 days late. The booking is BK-77412, with [344 cartons in one 40-foot container](m4010109).
  wrong:
    - {kind: figure, old: "344 cartons", new: "620 cartons"}
    - {kind: identifier, old: "BK-77412", new: "BK-77421"}

- request: What do I do if the sample freezer alarms overnight?
  read:
    - |
      [m4020210] Lab operations › Ultra-low freezers › Alarms (dated 2026-01-19; in the handbook)
          The alarm sounds when the cabinet is warmer than -68 °C for ten minutes. Do not open the
          door to check the contents. Call the duty technician, who has 40 minutes to be on site.
          If the display passes -55 °C, move the racks to the backup unit in room B14.
      [m4020214] Lab operations › Refrigerators › Alarms (dated 2026-01-19; in the handbook)
          Refrigerators alarm above 8 °C. The duty technician responds within 90 minutes.
  right: |
    Call the duty technician and keep the door shut.

    1. The handbook is explicit: "Do not open the door to check the contents" [m4020210].
    2. The technician [has 40 minutes to arrive](m4020210).
    3. If it gets warmer than [−55 °C](m4020210), move the racks to the backup unit in room B14.
  wrong:
    - {kind: figure, old: "40 minutes", new: "90 minutes"}
    - {kind: quotation, old: "Do not open the door to check the contents", new: "Never open the door to inspect the samples"}

- request: Wie hoch war der Ausschuss an Linie 3 letzte Woche?
  read:
    - |
      Source: https://mes.example.com/reports/scrap-w15
      | line | produced | scrapped | scrap_rate |
      |---|---|---|---|
      | 1 | 52310 | 628 | 0.0120 |
      | 2 | 47880 | 814 | 0.0170 |
      | 3 | 38450 | 1653 | 0.0430 |
    - |
      [m4030118] [2026-04-10 13:05 UTC] schichtleitung: Linie 3: Werkzeug verschlissen, Grat an fast jedem Teil aus Kavität 6. Auftrag an die Instandhaltung ist WO-58126
      [m4030121] [2026-04-10 13:40 UTC] instandhaltung: WO-58090 (Förderband Linie 2) ist erledigt
  right: |
    **4,3 %**, nämlich [1.653 von 38.450 Teilen](https://mes.example.com/reports/scrap-w15). Die Schichtleitung nennt ein verschlissenes Werkzeug und meldet „Grat an fast jedem Teil aus Kavität 6“; der Instandhaltungsauftrag ist [WO-58126](m4030118).
  wrong:
    - {kind: figure, old: "1.653", new: "1.563"}
    - {kind: identifier, old: "WO-58126", new: "WO-58090"}

- request: Did legal okay the liability cap in the print vendor contract?
  read:
    - |
      [m4040301] [2026-02-17 15:02 UTC] procurement: print vendor wants liability capped at 6 months of fees
      [m4040307] [2026-02-17 16:44 UTC] counsel: Six is too low. I can live with 18 months provided data breaches sit outside the cap. Anything less comes back to me.
      [m4040312] [2026-02-18 09:10 UTC] procurement: sent that over, no reply yet
  right: |
    Not as proposed. The vendor [asked for 6 months of fees](m4040301), and counsel replied:

    > I can live with 18 months provided data breaches sit outside the cap.

    ([Counsel's message](m4040307).) As of February 18, the vendor [hadn't responded](m4040312).
  wrong:
    - {kind: quotation, old: "provided data breaches sit outside the cap", new: "provided confidentiality claims are left uncapped"}

- request: What time is the speaker rehearsal for me? I'm in Chicago.
  read:
    - |
      [m4050411] [2026-05-11 10:00 UTC] events-producer: speaker rehearsal is Thursday 14 May at 16:30 UTC, allow 75 min. Tech check for moderators is Wednesday 15:00 UTC, 20 min
      [m4050415] [2026-05-11 10:07 UTC] av-lead: please use a wired connection, hotel wifi has burned us twice
  right: |
    **Thursday, May 14 at 11:30 AM CDT** (converted from [16:30 UTC](m4050411)). Allow [75 minutes](m4050411), and [use a wired connection](m4050415).
  wrong:
    - {kind: figure, old: "75 minutes", new: "45 minutes"}

- request: Why are the shelf labels printing blank?
  read:
    - |
      Source: https://logs.example.com/labelsvc/2026-03-23
      06:01:12 INFO labelsvc 3.14.2 started (previous 3.13.8)
      06:04:40 ERROR render LBL-E204 font not found in bundle: CondensedBold
      06:04:40 WARN job 88213 sent with empty text layer
      06:09:03 WARN LBL-W117 ribbon low on printer aisle-4
    - |
      Source: https://git.example.com/stores/labelsvc/commit/9be41c7d20aa
      commit 9be41c7d20aa
      Slim the container image

      Drop fonts that no template appears to use. Saves 212 MB.
  right: |
    A font is missing. Since the upgrade to 3.14.2, rendering [fails with `LBL-E204`](https://logs.example.com/labelsvc/2026-03-23) ("font not found in bundle") and the job goes out with no text. The likely cause is [`9be41c7`](https://git.example.com/stores/labelsvc/commit/9be41c7d20aa), which removed fonts to shrink the image. Restoring `CondensedBold` should fix it.
  wrong:
    - {kind: identifier, old: "LBL-E204", new: "LBL-E240"}
    - {kind: identifier, old: "3.14.2", new: "3.14.3"}

- request: Combien d'exemplaires tire-t-on pour le guide des randonnées ?
  read:
    - |
      [m4070122] [2026-03-12 09:15 UTC] fabrication: devis guide des randonnées : 8000 ex. à 2,94 € l'unité ou 12500 ex. à 2,37 €
      [m4070126] [2026-03-12 10:02 UTC] direction-editoriale: on part sur 12500. Je préfère un peu de stock à une rupture en juillet
      [m4070130] [2026-03-12 10:30 UTC] fabrication: noté. Pour l'atlas on reste à 4200
  right: |
    [12 500 exemplaires](m4070126), à [2,37 € l'unité](m4070122), soit 29 625 € d'après mon calcul. La direction éditoriale préfère « un peu de stock à une rupture en juillet » [m4070126].
  wrong:
    - {kind: figure, old: "2,37 €", new: "2,94 €"}
    - {kind: quotation, old: "un peu de stock à une rupture en juillet", new: "un léger surplus à une réimpression en été"}

- request: How did the spring appeal do by channel?
  read:
    - |
      Source: https://bi.example.org/q/spring-appeal
      | channel | gifts | raised_usd | cost_usd |
      |---|---|---|---|
      | mail | 2918 | 184372.50 | 41200.00 |
      | email | 1764 | 96810.00 | 2850.00 |
      | phone | 437 | 38244.75 | 15900.00 |
  right: |
    Mail raised the most, [about $184K](https://bi.example.org/q/spring-appeal), but email was far cheaper.

    | Channel | Gifts | Raised | Cost |
    |---|--:|--:|--:|
    | Mail | 2,918 | $184,373 | $41,200 |
    | Email | 1,764 | $96,810 | $2,850 |
    | Phone | 437 | $38,245 | $15,900 |

    Adding up [the rows](https://bi.example.org/q/spring-appeal), I get $319,427 from 5,119 gifts.
  wrong:
    - {kind: figure, old: "$184K", new: "$148K"}

- request: Can I take a pool van home overnight?
  read:
    - |
      [m4090510] Fleet › Pool vehicles › Overnight use (dated 2025-11-03; in the handbook)
          A pool van may be kept overnight only when the first job of the next day starts before
          07:00 and is more than 35 miles from the depot. Tools must be removed or locked in the
          rear vault. Private mileage is charged at 28p a mile.
      [m4090516] Fleet › Own vehicles (dated 2025-11-03; in the handbook)
          Business mileage in your own car is repaid at 45p a mile.
  right: |
    Only if your first job next day [starts before 7 am and is over 35 miles from the depot](m4090510). Take the tools out or lock them in the rear vault. Any private mileage costs you [£0.28 a mile](m4090510).
  wrong:
    - {kind: figure, old: "35 miles", new: "25 miles"}

- request: ¿Por qué se retiró el lote de hummus?
  read:
    - |
      [m4100201] [2026-06-02 07:48 UTC] calidad: retiramos el lote de hummus, expediente NC-2026-083. La etiqueta no declara el sésamo en la lista de alérgenos. Son 5760 tarrinas
      [m4100204] [2026-06-02 11:15 UTC] logística: 4310 bloqueadas en almacén, el resto ya salió a tiendas
      [m4100209] [2026-06-02 11:40 UTC] calidad: lo del gazpacho (NC-2026-079) era solo un precinto flojo, cerrado
  right: |
    Por un error de etiquetado: «La etiqueta no declara el sésamo en la lista de alérgenos» ([NC-2026-083](m4100201)). De las [5.760 tarrinas](m4100201), hay [4.310 bloqueadas en el almacén](m4100204); restando, 1.450 ya salieron a tiendas.
  wrong:
    - {kind: identifier, old: "NC-2026-083", new: "NC-2026-038"}
    - {kind: figure, old: "4.310", new: "4.130"}

- request: Give me a query for members whose card expires next month
  read:
    - |
      Source: https://git.example.com/gym/db/blob/main/schema/members.sql
      CREATE TABLE members (
        member_id bigint PRIMARY KEY,
        home_club text NOT NULL,
        card_expires_on date,
        cancelled_at timestamptz
      );
    - |
      [m4110333] [2026-01-27 14:21 UTC] data-analyst: careful, 1,147 members pay by direct debit so card_expires_on is null for them. Cleanup is DATA-906
      [m4110336] [2026-01-27 14:25 UTC] club-manager: we have 9,820 active in total right?
  right: |
    ```sql
    SELECT member_id, home_club, card_expires_on
    FROM members
    WHERE cancelled_at IS NULL
      AND card_expires_on >= date_trunc('month', now()) + interval '1 month'
      AND card_expires_on <  date_trunc('month', now()) + interval '2 months'
    ORDER BY card_expires_on
    LIMIT 5000;
    ```

    I wrote this from [the schema](https://git.example.com/gym/db/blob/main/schema/members.sql) and haven't run it. It skips the [1,147 direct-debit members](m4110333), who have no expiry date (see DATA-906).
  wrong:
    - {kind: figure, old: "1,147", new: "1,174"}
    - {kind: identifier, old: "DATA-906", new: "DATA-960"}

- request: What did testers think of the new tutorial level?
  read:
    - |
      [m4120701] Playtest round 6 › Tutorial (dated 2026-02-24; in the research wiki)
          Nineteen of 26 participants finished the tutorial without help. Median time was 13m 40s.
          P4: "I kept pressing jump because nothing told me I could climb."
          P11: "The grappling hook is the first moment it felt like a game."
      [m4120655] Playtest round 5 › Tutorial (dated 2026-01-13; in the research wiki)
          Eleven of 24 participants finished without help.
  right: |
    It's landing better: [19 of 26 finished unaided](m4120701), up from [11 of 24](m4120655) last round. Two comments [from the notes](m4120701):

    - Climbing isn't signposted: "I kept pressing jump because nothing told me I could climb."
    - The grappling hook was "the first moment it felt like a game."
  wrong:
    - {kind: quotation, old: "nothing told me I could climb", new: "nothing showed me how to climb"}
    - {kind: figure, old: "19 of 26", new: "21 of 26"}

- request: 棚卸しの差異はどれくらいでしたか？
  read:
    - |
      [m4130140] [2026-04-01 02:10 UTC] 倉庫担当: 3月末の棚卸し完了。帳簿48,260点に対して実数47,915点、差異金額は1,284,000円です
      [m4130143] [2026-04-01 02:25 UTC] 経理: 前回9月は差異金額が760,000円でした。原因は？
      [m4130147] [2026-04-01 03:02 UTC] 倉庫担当: 返品の入力漏れが大半と見ています。調査はWH-3317で進めます
  right: |
    差異金額は[128万4,000円](m4130140)です。帳簿48,260点に対し実数は47,915点で、差し引くと345点の不足になります[m4130140]。倉庫担当は「返品の入力漏れが大半と見ています」とのことで、[WH-3317](m4130147)で調査する予定です。
  wrong:
    - {kind: figure, old: "47,915点", new: "47,195点"}
    - {kind: quotation, old: "返品の入力漏れが大半と見ています", new: "出荷時の数え間違いが主な原因です"}

- request: Which firmware should the door controllers be on?
  read:
    - |
      [m4140220] [2026-05-05 12:30 UTC] building-systems: door controllers should all go to 7.2.11. Skip 7.3.0, it drops the badge cache on power loss
      [m4140224] [2026-05-05 12:41 UTC] installer: 58 done, 14 still on 7.1.6
      [m4140229] [2026-05-05 13:02 UTC] building-systems: elevator panels are separate, they stay on 4.8.3
  right: |
    [7.2.11](m4140220). Avoid 7.3.0, which "drops the badge cache on power loss".
  wrong:
    - {kind: identifier, old: "7.2.11", new: "7.2.12"}

- request: How much did the roof solar produce in Q2?
  read:
    - |
      Source: https://energy.example.net/sites/depot/q2.csv
      month,generated_kwh,exported_kwh
      2026-04,18420,3105
      2026-05,23675,5890
      2026-06,25130,7244
  right: |
    About **67.2 MWh**, which is my sum of [the monthly readings](https://energy.example.net/sites/depot/q2.csv). June was the best month at [25,130 kWh, of which 7,244 kWh was exported](https://energy.example.net/sites/depot/q2.csv).
  wrong:
    - {kind: figure, old: "7,244 kWh", new: "7,424 kWh"}

- request: Qual é a regra para overbooking no hotel?
  read:
    - |
      [m4160808] Recepção › Overbooking (dated 2026-01-08; in the handbook)
          É permitido vender até 104% da capacidade, exceto em feriados. Hóspedes com reserva de
          três noites ou mais nunca devem ser realocados. Quem for realocado recebe o traslado,
          a primeira diária e um crédito de R$ 350,00.
      [m4160812] Recepção › Saída tardia (dated 2026-01-08; in the handbook)
          A saída após as 14h custa R$ 180,00.
  right: |
    Pode-se vender [até 104% da capacidade](m4160808), menos em feriados.

    - Hóspedes com 3 noites ou mais "nunca devem ser realocados" [m4160808].
    - Quem for realocado ganha traslado, a primeira diária e [R$ 350 de crédito](m4160808).
  wrong:
    - {kind: figure, old: "R$ 350", new: "R$ 180"}

- request: What's blocking the Android release?
  read:
    - |
      [m4170410] [2026-03-18 17:03 UTC] mobile-lead: store review rejected 5.41.0. Their note: "Background location is requested without a prominent in-app disclosure." Fix is MOB-7728
      [m4170414] [2026-03-18 17:20 UTC] qa: MOB-7701 (tablet layout) is cosmetic, not a blocker
      [m4170419] [2026-03-18 17:48 UTC] designer: disclosure screen will be ready tomorrow morning
  right: |
    The store rejected 5.41.0 because "background location is requested without a prominent in-app disclosure" ([MOB-7728](m4170410)). Design expects the disclosure screen [on the morning of March 19](m4170419).
  wrong:
    - {kind: identifier, old: "MOB-7728", new: "MOB-7701"}
    - {kind: quotation, old: "without a prominent in-app disclosure", new: "without the user's explicit consent"}

- request: Are appointment reminders cutting no-shows?
  read:
    - |
      Source: https://reports.example.org/clinic/no-shows
      | group | appointments | no_shows | rate |
      |---|---|---|---|
      | sms_reminder | 3412 | 215 | 0.063013 |
      | no_reminder | 3388 | 386 | 0.113932 |
    - |
      [m4180109] [2026-04-21 09:12 UTC] practice-manager: groups were randomised by booking, dental excluded. Dental runs at around 9% anyway
  right: |
    Yes. No-shows were [6.3% with an SMS reminder and 11.4% without](https://reports.example.org/clinic/no-shows), a gap I work out at 5.1 points. The groups were [randomised, with dental left out](m4180109).
  wrong:
    - {kind: figure, old: "11.4%", new: "14.1%"}

- request: Wanneer is de lift weer in gebruik?
  read:
    - |
      [m4190301] [2026-02-09 08:05 UTC] gebouwbeheer: goederenlift staat stil met storing F-0472. Monteur zegt: de deurmotor moet volledig vervangen worden
      [m4190305] [2026-02-09 13:30 UTC] gebouwbeheer: onderdeel komt donderdag, vrijdag 13 februari weer in gebruik. Kosten € 3.480 excl. btw
      [m4190308] [2026-02-09 13:44 UTC] receptie: de personenlift mag max 630 kg hebben, dus geen pallets
  right: |
    De goederenlift is naar verwachting [vrijdag 13 februari](m4190305) weer in gebruik. Hij staat stil met storing `F-0472`; volgens de monteur: "de deurmotor moet volledig vervangen worden" [m4190301].
  wrong:
    - {kind: identifier, old: "F-0472", new: "F-0427"}

- request: Summarise the grant's reporting obligations
  read:
    - |
      Source: https://docs.example.org/grants/river-restoration/agreement.txt
      Award RR-24-0619. Total award: $1,250,000 over 36 months.
      7.1 Narrative reports are due within 45 days of the end of each half year.
      7.2 Transfers between budget lines above 15 percent require prior written approval of the Funder.
      7.3 A final audited statement is due within 120 days of project close.
      9.4 Records shall be retained for seven (7) years.
  right: |
    Under the $1.25M award RR-24-0619, you owe:

    - **Narrative reports** every half year, [within 45 days](https://docs.example.org/grants/river-restoration/agreement.txt) (§7.1)
    - **A final audited statement** [within 120 days of close](https://docs.example.org/grants/river-restoration/agreement.txt) (§7.3)

    You must also keep records for 7 years, and budget transfers above 15% "require prior written approval of the Funder" ([§7.2, §9.4](https://docs.example.org/grants/river-restoration/agreement.txt)).
  wrong:
    - {kind: figure, old: "120 days", new: "90 days"}
    - {kind: quotation, old: "require prior written approval of the Funder", new: "must be agreed in writing with the Funder"}

- request: Who changed the subtitle timing and why?
  read:
    - |
      Source: https://git.example.com/media/captions/commits/main
      c71f09ab3e 2026-03-02 localisation-engineer: Raise minimum cue duration to 833 ms. Short cues were flashing past on TV apps (CAP-512)
      40d8e2f6b1 2026-02-26 video-engineer: Cap lines at 42 characters (CAP-498)
      e5a3377c90 2026-02-20 video-engineer: Add Thai line breaking
  right: |
    The localisation engineer did, on 2 March in [`c71f09a`](https://git.example.com/media/captions/commits/main). It raised the minimum cue duration to 833 ms because "short cues were flashing past on TV apps" (CAP-512).
  wrong:
    - {kind: identifier, old: "c71f09a", new: "c17f09a"}

- request: Quanto costa lo stand alla fiera di ottobre?
  read:
    - |
      [m4220150] [2026-06-15 09:30 UTC] eventi: preventivo fiera di ottobre: 48 mq, spazio 14.880 €, allestimento 9.650 €, IVA esclusa
      [m4220153] [2026-06-15 09:52 UTC] amministrazione: l'anno scorso in tutto 19.200 € per 36 mq
      [m4220158] [2026-06-15 10:10 UTC] eventi: l'organizzatore scrive che la posizione d'angolo è garantita solo fino al 30 giugno
  right: |
    **24.530 € più IVA**, sommando [14.880 € per i 48 m² e 9.650 € di allestimento](m4220150). Attenzione: «la posizione d'angolo è garantita solo fino al 30 giugno» [m4220158].
  wrong:
    - {kind: figure, old: "9.650 €", new: "9.560 €"}

- request: Is it too windy to use the tower crane today?
  read:
    - |
      [m4230602] Site safety › Lifting operations (dated 2025-09-15; in the handbook)
          Stop all tower crane lifts when gusts at the jib exceed 38 mph. For panels and formwork the
          limit is 22 mph. The operator's decision to stop is final and cannot be overruled.
    - |
      [m4230711] [2026-02-12 07:10 UTC] crane-supervisor: anemometer showing 19 mph steady, gusting 29
      [m4230690] [2026-02-11 07:05 UTC] crane-supervisor: gusting 44, winded off
  right: |
    Ordinary lifts are OK, but not panels or formwork. This morning's [gusts were 29 mph](m4230711) (roughly 47 km/h by my conversion), against [limits of 38 mph in general and 22 mph for panels and formwork](m4230602). Either way, "the operator's decision to stop is final".
  wrong:
    - {kind: figure, old: "38 mph", new: "35 mph"}
    - {kind: quotation, old: "the operator's decision to stop is final", new: "the operator always has the last word"}

- request: Why did the newsletter bounce so much?
  read:
    - |
      Source: https://mail.example.net/campaigns/0412/bounces
      sent=84210 delivered=77935 bounced=6275
      5918  550 5.7.26 Unauthenticated email is not accepted due to the domain's DMARC policy
      301   550 5.1.1 User unknown
      56    452 4.2.2 Mailbox full
    - |
      [m4240122] [2026-04-12 14:18 UTC] it-admin: DKIM record for the news subdomain got lost in the DNS move. Restored under CHG-20931
  right: |
    Authentication failed: [5,918 of the 6,275 bounces](https://mail.example.net/campaigns/0412/bounces) were `550 5.7.26` DMARC rejections. The DKIM record was lost in the DNS move and has been [restored (CHG-20931)](m4240122). DMARC, defined in RFC 7489, needs an aligned SPF or DKIM pass.
  wrong:
    - {kind: identifier, old: "5.7.26", new: "5.7.28"}
    - {kind: figure, old: "5,918", new: "5,981"}

- request: Ile wynosi dodatek za nocną zmianę?
  read:
    - |
      [m4250901] Regulamin wynagradzania › Dodatki (dated 2026-01-02; in the handbook)
          Za pracę między 22:00 a 6:00 przysługuje dodatek 9,40 zł za godzinę. Za pracę w chłodni
          przysługuje 3,75 zł za godzinę. Dodatki sumują się i są wypłacane z najbliższą pensją.
  right: |
    [9,40 zł za godzinę](m4250901) między 22:00 a 6:00. Za pełne 8 godzin wychodzi z mojego wyliczenia 75,20 zł.
  wrong:
    - {kind: figure, old: "9,40 zł", new: "9,80 zł"}

- request: What did the auditor say about our calibration records?
  read:
    - |
      Source: https://quality.example.com/audits/2026-surveillance.txt
      Finding NCR-0317 (minor). Of 64 torque wrenches sampled, 9 were past their calibration date.
      The recall system relies on one individual and has no cover during absence.
      Corrective action plan due 22 May 2026.
      Observation OBS-0142. Training records were complete and easy to retrieve.
  right: |
    They raised a minor finding, NCR-0317: [9 of 64 sampled torque wrenches were overdue](https://quality.example.com/audits/2026-surveillance.txt).

    > The recall system relies on one individual and has no cover during absence.

    The corrective action plan is [due May 22](https://quality.example.com/audits/2026-surveillance.txt).
  wrong:
    - {kind: quotation, old: "relies on one individual and has no cover during absence", new: "relies on a spreadsheet and is not regularly reviewed"}
    - {kind: identifier, old: "NCR-0317", new: "NCR-0371"}

- request: how many people signed up for the forklift refresher
  read:
    - |
      [m4270210] [2026-03-09 11:00 UTC] training-coordinator: forklift refresher: 37 signed up, room holds 45
      [m4270212] [2026-03-09 11:04 UTC] training-coordinator: first aid has 28
      [m4270260] [2026-03-11 15:32 UTC] training-coordinator: forklift now at 41 after night shift added theirs
  right: |
    [41 people](m4270260) as of March 11.
  wrong:
    - {kind: figure, old: "41 people", new: "37 people"}

- request: 新款水壶的退货率为什么这么高？
  read:
    - |
      Source: https://bi.example.com/returns/kettle
      | model | sold | returned | top_reason |
      |---|---|---|---|
      | K200 | 26400 | 2086 | 壶盖漏水 |
      | K100 | 51800 | 984 | 不想要了 |
    - |
      [m4280417] [2026-05-19 03:20 UTC] 质量工程师: 新款K200的密封圈在高温下会收缩变形，供应商已经换料，变更单ECN-4471
      [m4280420] [2026-05-19 03:41 UTC] 采购: 包装改版是ECN-4439，跟这个无关
  right: |
    主要原因是壶盖漏水。K200 [售出2.64万台，退货2,086台](https://bi.example.com/returns/kettle)，我算出退货率约7.9%。质量工程师指出“密封圈在高温下会收缩变形”，供应商已换料（[ECN-4471](m4280417)）。
  wrong:
    - {kind: quotation, old: "密封圈在高温下会收缩变形", new: "密封圈长期使用后会老化开裂"}
    - {kind: identifier, old: "ECN-4471", new: "ECN-4417"}

- request: Compare the three catering quotes for the summer party
  read:
    - |
      [m4290101] [2026-05-26 10:11 UTC] office-coordinator: BBQ is $42.50/head, min 100 guests, staff included
      [m4290103] [2026-05-26 10:14 UTC] office-coordinator: taco truck $31/head plus $650 setup
      [m4290105] [2026-05-26 10:19 UTC] office-coordinator: buffet $56/head incl. soft drinks
      [m4290110] [2026-05-26 10:45 UTC] people-ops: plan for 140. Last year 118 came
  right: |
    The taco truck is cheapest. Totals are my calculation for [140 guests](m4290110).

    | Option | Quote | Total |
    |---|---|--:|
    | Taco truck | [$31 a head + $650 setup](m4290103) | $4,990 |
    | BBQ | [$42.50 a head, staff included](m4290101) | $5,950 |
    | Buffet | [$56 a head with soft drinks](m4290105) | $7,840 |
  wrong:
    - {kind: figure, old: "$650 setup", new: "$560 setup"}

- request: Why did the demand forecast training job die?
  read:
    - |
      Source: https://jobs.example.com/runs/forecast-2291/log
      [02:14:09] epoch 17/40 loss=0.2184 val_mape=12.62
      [02:31:55] loading shard 212 (store_count=1890)
      [02:32:20] worker 3 killed: memory limit 48Gi exceeded
      [02:32:21] run failed, exit code 137, last checkpoint epoch 16
    - |
      [m4300155] [2026-02-05 08:40 UTC] ml-engineer: commit 2fa86d1e doubled the history window to 104 weeks, that'll be it. 8c03b94f was only a rename
  right: |
    It ran out of memory. A worker [went over its 48 GiB limit](https://jobs.example.com/runs/forecast-2291/log) and the run exited with code 137 (128 + 9, meaning SIGKILL). The ML engineer suspects [`2fa86d1e`](m4300155), which doubled the history window to 104 weeks. You can resume from the epoch 16 checkpoint.
  wrong:
    - {kind: identifier, old: "2fa86d1e", new: "2fa68d1e"}
    - {kind: figure, old: "48 GiB", new: "64 GiB"}

- request: Was sagt der Betriebsrat zur neuen Zeiterfassung?
  read:
    - |
      [m4310520] Protokoll Monatsgespräch › Zeiterfassung (dated 2026-03-17; in the wiki)
          Der Betriebsrat stimmt einem Pilotbetrieb von zwölf Wochen mit 85 Beschäftigten zu.
          Eine Auswertung zur Leistungskontrolle bleibt ausdrücklich ausgeschlossen. Rohdaten
          werden nach 90 Tagen gelöscht.
      [m4310524] Protokoll Monatsgespräch › Kantine (dated 2026-03-17; in the wiki)
          Der Zuschuss steigt auf 4,20 Euro. An der Umfrage nahmen 310 Beschäftigte teil.
  right: |
    Er stimmt einem [Pilotbetrieb über 12 Wochen mit 85 Beschäftigten](m4310520) zu, stellt aber klar:

    > Eine Auswertung zur Leistungskontrolle bleibt ausdrücklich ausgeschlossen.

    Rohdaten werden [nach 90 Tagen gelöscht](m4310520).
  wrong:
    - {kind: quotation, old: "bleibt ausdrücklich ausgeschlossen", new: "ist nur mit Zustimmung zulässig"}

- request: When do we have to give notice on the warehouse lease?
  read:
    - |
      Source: https://docs.example.com/property/unit-9-lease.txt
      Term: ten years from 1 October 2022. Rent: £216,000 per annum.
      Clause 14.2: The Tenant may terminate on 30 September 2027 by giving not less than nine months' written notice.
      Clause 14.3: The break is conditional on vacant possession and a payment of £54,000.
    - |
      [m4320118] [2026-06-08 13:02 UTC] finance-director: the office lease is 6 months notice, don't mix them up
  right: |
    By **late December 2026**, counting back from the 30 September 2027 break date. [Clause 14.2](https://docs.example.com/property/unit-9-lease.txt) requires "not less than nine months' written notice"; have counsel confirm the exact last day. You'd also need to hand it back vacant and [pay £54k](https://docs.example.com/property/unit-9-lease.txt).
  wrong:
    - {kind: quotation, old: "not less than nine months' written notice", new: "not less than six months' written notice"}
    - {kind: figure, old: "£54k", new: "£45k"}

- request: Top podcast episodes this quarter?
  read:
    - |
      Source: https://stats.example.net/podcast/q1
      | episode | title | downloads | completion |
      |---|---|---|---|
      | 88 | Pricing without fear | 48712 | 0.71 |
      | 91 | The four-day experiment | 39266 | 0.78 |
      | 85 | Hiring your first manager | 31049 | 0.64 |
      | 90 | Listener questions | 17930 | 0.52 |
  right: |
    1. "Pricing without fear": [48.7k downloads](https://stats.example.net/podcast/q1)
    2. "The four-day experiment": [39.3k, with the best completion at 78%](https://stats.example.net/podcast/q1)
    3. "Hiring your first manager": [31.0k](https://stats.example.net/podcast/q1)
  wrong:
    - {kind: figure, old: "39.3k", new: "36.9k"}

- request: 법인 차량 보험 갱신 어떻게 됐나요?
  read:
    - |
      [m4340230] [2026-03-25 01:15 UTC] 총무팀: 법인 차량 23대 보험 갱신 완료했습니다. 연 보험료 18,700,000원, 결재 번호 GA-1184
      [m4340233] [2026-03-25 01:30 UTC] 재무팀: 작년에는 16,900,000원이었는데 왜 올랐나요?
      [m4340236] [2026-03-25 01:42 UTC] 총무팀: 작년 사고 세 건이 요율에 반영됐습니다
  right: |
    갱신이 끝났습니다. [차량 23대, 연 보험료 1,870만 원](m4340230)이고 결재 번호는 GA-1184입니다. [작년 1,690만 원](m4340233)보다 계산상 180만 원 올랐는데, 총무팀은 "작년 사고 세 건이 요율에 반영됐습니다"라고 설명했습니다 [m4340236].
  wrong:
    - {kind: figure, old: "1,870만", new: "1,780만"}

- request: What's the status of the accessibility fixes on the booking form?
  read:
    - |
      Source: https://tracker.example.com/search?label=a11y-booking
      A11Y-231 | Done | Date picker traps keyboard focus
      A11Y-234 | In review | Error messages not announced to screen readers
      A11Y-238 | To do | Placeholder contrast is 2.8:1
    - |
      [m4350312] [2026-04-14 16:20 UTC] frontend-dev: contrast one is waiting on the new grey from brand, it's a one-line change after that
  right: |
    One is done, one is in review and one hasn't started ([tracker](https://tracker.example.com/search?label=a11y-booking)):

    - ✅ A11Y-231: keyboard trap in the date picker
    - 👀 A11Y-234: errors not announced to screen readers
    - ⏳ A11Y-238: placeholder contrast of 2.8:1, ["waiting on the new grey from brand"](m4350312)

    For reference, WCAG AA asks for 4.5:1 on normal text.
  wrong:
    - {kind: identifier, old: "A11Y-234", new: "A11Y-243"}

- request: What's our line if press ask about the store closures?
  read:
    - |
      [m4360101] [2026-01-20 09:00 UTC] comms-manager: draft: "We are reviewing our store estate and no decisions have been made."
      [m4360140] [2026-01-22 17:35 UTC] comms-director: FINAL, replaces the draft: "We will close 12 stores by the autumn, and every affected colleague will be offered a role nearby." Don't name locations. Send all calls to the press office
  right: |
    Use [the final statement](m4360140):

    > "We will close 12 stores by the autumn, and every affected colleague will be offered a role nearby."

    Don't name locations, and pass calls to the press office.
  wrong:
    - {kind: quotation, old: "will be offered a role nearby", new: "will be supported in finding a new role"}

- request: Pourquoi les bornes de recharge refusent les badges ?
  read:
    - |
      Source: https://logs.example.net/bornes/parking-nord
      2026-05-04T05:12:44Z borne-07 fw=2.9.4 AUTH_ERR_4012 certificate has expired
      2026-05-04T05:13:10Z borne-03 fw=2.9.4 AUTH_ERR_4012 certificate has expired
      2026-05-04T05:20:02Z borne-11 fw=2.10.1 session started
    - |
      [m4370215] [2026-05-04 07:30 UTC] services-generaux: 16 bornes sur 22 touchées. Le prestataire pousse la 2.10.1 à 12:00 UTC
  right: |
    Leur certificat a expiré : les bornes en 2.9.4 renvoient [`AUTH_ERR_4012`](https://logs.example.net/bornes/parking-nord). [16 bornes sur 22](m4370215) sont touchées. Le prestataire déploie la version 2.10.1 le 4 mai à 14 h, heure de Paris ([12:00 UTC](m4370215)).
  wrong:
    - {kind: identifier, old: "AUTH_ERR_4012", new: "AUTH_ERR_4021"}
    - {kind: figure, old: "16 bornes", new: "18 bornes"}

- request: How much water did the greenhouses use after the drip change?
  read:
    - |
      Source: https://farm.example.com/meters/weekly
      | week | method | litres | yield_kg |
      |---|---|---|---|
      | 18 | overhead | 412600 | 9140 |
      | 19 | overhead | 405900 | 9210 |
      | 21 | drip | 287300 | 9185 |
    - |
      [m4380120] [2026-05-25 06:45 UTC] head-grower: one week isn't a trend, and it was cloudy for half of it
  right: |
    [About 287,000 litres in week 21](https://farm.example.com/meters/weekly), down from 405,900 in week 19. I calculate that as 29% less, with yield nearly unchanged. The head grower cautions that ["one week isn't a trend"](m4380120).
  wrong:
    - {kind: figure, old: "287,000", new: "278,000"}
    - {kind: quotation, old: "one week isn't a trend", new: "one week proves nothing yet"}

- request: How do I resize the product photos to the marketplace spec?
  read:
    - |
      [m4390740] Studio guide › Marketplace exports (dated 2026-02-10; in the handbook)
          Export square JPEGs at 2400 x 2400 px in sRGB on pure white. Files must stay under 8 MB.
          The product should fill at least 85% of the frame.
      [m4390744] Studio guide › Social exports (dated 2026-02-10; in the handbook)
          Export at 1080 x 1350 px, under 4 MB.
  right: |
    This ImageMagick command should do it (my own, untested):

    ```bash
    mkdir -p out
    magick mogrify -path out -format jpg -colorspace sRGB -resize 2400x2400 \
      -background white -gravity center -extent 2400x2400 -quality 92 *.tif
    ```

    The spec is [2400×2400 px, sRGB, under 8 MB](m4390740). Check by eye that the product fills [at least 85% of the frame](m4390740).
  wrong:
    - {kind: figure, old: "8 MB", new: "4 MB"}

- request: ¿Qué dijo el cliente sobre la propuesta de logotipo?
  read:
    - |
      [m4400310] [2026-04-28 15:10 UTC] cuentas: respuesta del cliente: "La segunda opción nos encanta, pero el verde parece de farmacia. Queremos algo más cálido."
      [m4400314] [2026-04-28 15:22 UTC] diseño: a mí la tercera me parecía la más sólida
      [m4400317] [2026-04-28 15:40 UTC] cuentas: quedan 26 horas de las 120 presupuestadas
  right: |
    Le encanta la segunda opción, aunque dice que «el verde parece de farmacia» y pide «algo más cálido» [m4400310]. Quedan [26 de las 120 horas](m4400317) presupuestadas.
  wrong:
    - {kind: quotation, old: "el verde parece de farmacia", new: "el verde resulta demasiado clínico"}

- request: Did the insurer pay out on the stockroom flood?
  read:
    - |
      [m4410108] [2026-01-15 10:20 UTC] risk-manager: filed CLM-883104 for the stockroom flood, claiming $73,940
      [m4410377] [2026-03-06 14:55 UTC] risk-manager: flood claim settled. $61,215 paid today, after the $5,000 deductible. Adjuster excluded "stock stored directly on the floor"
      [m4410380] [2026-03-06 15:01 UTC] risk-manager: the van claim CLM-879552 is still open
  right: |
    Yes, [$61,215 on March 6](m4410377), against [$73,940 claimed under CLM-883104](m4410108). There was a $5,000 deductible, and the adjuster excluded "stock stored directly on the floor" [m4410377].
  wrong:
    - {kind: identifier, old: "CLM-883104", new: "CLM-879552"}
    - {kind: figure, old: "$61,215", new: "$62,115"}

- request: Can I use that map tile library in the commercial app?
  read:
    - |
      Source: https://git.example.org/tilekit/tilekit/blob/main/CHANGELOG.md
      ## 6.0.0
      Relicensed under AGPL-3.0. Commercial licences are available from the maintainers.
      ## 5.8.4
      Last MIT release. Fixes a crash at zoom level 22.
    - |
      [m4420915] Open source policy › Licences (dated 2025-10-01; in the handbook)
          MIT, BSD and Apache-2.0 are pre-approved. Network copyleft licences are not permitted in
          anything we ship or host.
  right: |
    Yes, if you pin to **v5.8.4**, the [last MIT release](https://git.example.org/tilekit/tilekit/blob/main/CHANGELOG.md). From 6.0.0 it's AGPL-3.0, and our policy says network copyleft licences "are not permitted in anything we ship or host" [m4420915]. The maintainers also offer a commercial licence.
  wrong:
    - {kind: identifier, old: "v5.8.4", new: "v5.9.4"}
    - {kind: quotation, old: "are not permitted in anything we ship or host", new: "are prohibited in all customer-facing products"}

- request: Hur många cyklar är ute på reparation?
  read:
    - |
      Source: https://fleet.example.com/q/cykelstatus
      | status | antal |
      |---|---|
      | i_drift | 2384 |
      | reparation | 267 |
      | saknas | 49 |
    - |
      [m4430122] [2026-05-12 06:50 UTC] verkstad: 112 av dem på reparation väntar bara på bromsbelägg, leverans på fredag
  right: |
    [267 cyklar](https://fleet.example.com/q/cykelstatus), vilket jag räknar till knappt 10 % av flottan. Av dem [väntar 112 bara på bromsbelägg](m4430122), som kommer på fredag.
  wrong:
    - {kind: figure, old: "267 cyklar", new: "276 cyklar"}

- request: Catch me up on the exam platform trouble this morning
  read:
    - |
      [m4440201] [2026-06-03 08:06 UTC] exams-office: students can't submit the statistics paper, they get error SUB-409
      [m4440206] [2026-06-03 08:19 UTC] learning-tech: two autosaves are colliding. Turning autosave off for this sitting
      [m4440211] [2026-06-03 08:34 UTC] learning-tech: submissions working. 186 of 540 candidates hit it, no answers were lost
    - |
      [m4440230] [2026-06-03 09:15 UTC] registrar: Everyone in the sitting gets 25 extra minutes. Nobody needs to file a mitigation form.
      [m4440233] [2026-06-03 09:21 UTC] exams-office: chemistry this afternoon (312 candidates) goes ahead as planned
  right: |
    It's fixed, and no answers were lost.

    - **Problem:** statistics submissions [failed with SUB-409](m4440201) because [autosaves collided](m4440206).
    - **Impact:** [186 of 540 candidates](m4440211). By the timestamps, 28 minutes passed from first report to fix.
    - **Remedy:** everyone gets [25 extra minutes](m4440230), and "nobody needs to file a mitigation form".
  wrong:
    - {kind: figure, old: "186 of 540", new: "168 of 540"}
    - {kind: identifier, old: "SUB-409", new: "SUB-403"}

- request: What humidity does the lender require for the textile loan?
  read:
    - |
      Source: https://collections.example.org/loans/LN-2026-014.txt
      Relative humidity 45-55%, with no more than 5% drift in 24 hours. Temperature 18-21 C.
      Light not to exceed 50 lux. Cases may be opened only in the presence of the lender's courier.
    - |
      [m4450130] [2026-02-03 11:12 UTC] conservator: gallery 4 has been sitting at 58% this week, we need the dehumidifier in before install
  right: |
    [45–55% RH, drifting no more than 5% in a day](https://collections.example.org/loans/LN-2026-014.txt). Gallery 4 is [too damp at 58%](m4450130), so the conservator wants the dehumidifier in first.
  wrong:
    - {kind: figure, old: "45–55%", new: "40–55%"}

- request: Почему задерживается выплата курьерам?
  read:
    - |
      [m4460301] [2026-04-16 07:20 UTC] бухгалтерия: банк отклонил реестр на 1 940 курьеров, код ошибки PAY-3306. В файле оказался старый номер счёта компании
      [m4460305] [2026-04-16 08:05 UTC] бухгалтерия: отправили заново, сумма 27 450 000 ₽. Банк обещает зачислить до 15:00 UTC
      [m4460309] [2026-04-16 08:12 UTC] поддержка: уже 230 обращений по этой теме
  right: |
    Банк отклонил реестр с ошибкой [PAY-3306](m4460301): «в файле оказался старый номер счёта компании». Реестр на [27,45 млн ₽](m4460305) отправили заново, зачисление обещают 16 апреля до 18:00 по Москве (15:00 UTC).
  wrong:
    - {kind: figure, old: "27,45 млн", new: "24,75 млн"}
    - {kind: quotation, old: "оказался старый номер счёта компании", new: "были указаны неверные реквизиты получателей"}

- request: Why did we drop the loyalty tier idea?
  read:
    - |
      [m4470820] Decision log › Platinum tier (dated 2025-12-09; in the wiki)
          Not proceeding. Only 2.4% of members would qualify, and they already shop with us weekly.
          We would be paying for behaviour we already get for free. Estimated cost was EUR 640,000
          a year. Revisit if churn among the top decile passes 8%.
  right: |
    It would have cost [an estimated €640k a year](m4470820) to reward the 2.4% of members who already shop weekly. In the decision log's words, "We would be paying for behaviour we already get for free." It gets another look if top-decile churn [passes 8%](m4470820).
  wrong:
    - {kind: quotation, old: "paying for behaviour we already get for free", new: "rewarding customers who are already loyal"}

- request: Which commit fixed the rounding on the scales?
  read:
    - |
      Source: https://git.example.com/pos/scales/commits/release
      f3b92d07c1 Release 11.6.3
      7ad410e85c Round net weight after subtracting tare, not before (POS-4410)
      b06c5519fe Show tare on the customer display (POS-4388)
      1e7d9a42b3 Release 11.6.2
  right: |
    [`7ad410e`](https://git.example.com/pos/scales/commits/release), for POS-4410. It shipped in 11.6.3.
  wrong:
    - {kind: identifier, old: "7ad410e", new: "b06c551"}

- request: How are call centre wait times since we added callbacks?
  read:
    - |
      Source: https://bi.example.com/contact/waits
      | month | calls | avg_wait_s | abandoned_pct | callbacks |
      |---|---|---|---|---|
      | 2026-02 | 61820 | 412 | 17.8 | 0 |
      | 2026-03 | 63145 | 204 | 8.6 | 14377 |
    - |
      [m4490118] [2026-04-02 10:05 UTC] workforce-planner: note that callback customers drop out of the wait metric entirely, so it flatters us a bit
  right: |
    Roughly halved: the average went from [6 min 52 s in February to 3 min 24 s in March](https://bi.example.com/contact/waits) (converted from seconds). Abandoned calls [fell from 17.8% to 8.6%](https://bi.example.com/contact/waits). One caveat is that callback customers "drop out of the wait metric entirely" [m4490118].
  wrong:
    - {kind: figure, old: "8.6%", new: "6.8%"}
    - {kind: quotation, old: "drop out of the wait metric entirely", new: "are not counted in the average at all"}

- request: 展示会のサンプルはいつ届きますか？
  read:
    - |
      [m4500210] [2026-06-09 00:40 UTC] 物流担当: 展示会サンプル36箱は通関で止まっています。インボイスの原産国の記載が抜けていました。管理番号はSHP-90264
      [m4500218] [2026-06-09 05:10 UTC] 物流担当: 書類を再提出しました。6月12日の午前中に会場着の予定です
      [m4500221] [2026-06-09 05:25 UTC] 営業: カタログ1,500部（SHP-90211）は到着済みです
  right: |
    [6月12日の午前中](m4500218)に会場へ届く予定です。サンプル36箱（[SHP-90264](m4500210)）は原産国の記載漏れのため通関で止まりましたが、書類は再提出済みです。
  wrong:
    - {kind: identifier, old: "SHP-90264", new: "SHP-90246"}

- request: What do I get for being on the snow-clearing rota?
  read:
    - |
      [m4510633] Grounds › Winter standby (dated 2025-10-20; in the handbook)
          Standby pays $135 per week. Call-outs are paid at time and a half, with a minimum of
          three hours. You must be able to reach the yard within 50 minutes.
    - |
      [m4510702] [2025-10-02 12:00 UTC] crew-lead: it was $110 a week last winter, heard it's going up
  right: |
    [$135 a week on standby](m4510633), plus 1.5× pay for call-outs with a 3-hour minimum.
  wrong:
    - {kind: figure, old: "$135", new: "$110"}

- request: What did the peer reviewers object to in the battery paper?
  read:
    - |
      Source: https://journal.example.org/submissions/EM-26-0482/decision
      Decision: major revision. Resubmit within 60 days.
      Reviewer 1: The capacity claim rests on only 6 cells, which is too few to support the stated confidence interval.
      Reviewer 2: The method is elegant, but cycling stops at 400 cycles, well short of where degradation usually appears.
  right: |
    Sample size and test length, according to [the decision letter](https://journal.example.org/submissions/EM-26-0482/decision):

    - **Reviewer 1** says six cells is "too few to support the stated confidence interval".
    - **Reviewer 2** notes that "cycling stops at 400 cycles, well short of where degradation usually appears".

    It's a major revision, [due within 60 days](https://journal.example.org/submissions/EM-26-0482/decision).
  wrong:
    - {kind: quotation, old: "too few to support the stated confidence interval", new: "too small a sample to draw firm conclusions"}

- request: Quantas entregas atrasaram em maio?
  read:
    - |
      Source: https://dados.example.com/entregas/maio
      | centro | entregas | atrasadas |
      |---|---|---|
      | Campinas | 42180 | 1936 |
      | Recife | 18455 | 2214 |
      | Curitiba | 23090 | 748 |
    - |
      [m4530114] [2026-06-01 12:30 UTC] operações: em Recife a chuva fechou o acesso ao galpão por quatro dias
  right: |
    **4.898**, somando os três centros. O pior foi Recife, com [2.214 atrasos em 18.455 entregas](https://dados.example.com/entregas/maio) (12% pelas minhas contas), onde "a chuva fechou o acesso ao galpão por quatro dias" [m4530114].
  wrong:
    - {kind: figure, old: "18.455", new: "18.545"}

- request: Is the 3D printer in the prototype shop working again?
  read:
    - |
      [m4540101] [2026-03-30 09:14 UTC] shop-technician: big printer halted with E-5203, bed thermistor
      [m4540144] [2026-03-31 15:48 UTC] shop-technician: thermistor swapped, test cube came out fine. Keep the bed under 90C until I've recalibrated on Friday
      [m4540147] [2026-03-31 15:55 UTC] industrial-designer: the resin one is showing E-1108 now, naturally
  right: |
    The big one is: the thermistor behind [error E-5203](m4540101) was replaced. Keep the bed [under 90 °C](m4540144) until Friday's recalibration. The resin printer now [shows E-1108](m4540147).
  wrong:
    - {kind: identifier, old: "E-5203", new: "E-5302"}

- request: How many tickets have we sold for opening night, and should we open the balcony?
  read:
    - |
      [m4550410] [2026-09-14 16:00 UTC] box-office: opening night at 583 of 640 in the stalls. Saturday matinee 402
      [m4550413] [2026-09-14 16:12 UTC] house-manager: balcony adds 210 seats and costs £780 in extra ushers
    - |
      [m4550090] Front of house › Opening the balcony (dated 2026-01-05; in the handbook)
          Release the balcony once the stalls are 90% sold. Do not release it on the day of the performance.
  right: |
    [583 of 640 stalls seats](m4550410), so yes. I make that 91%, and the rule is to "release the balcony once the stalls are 90% sold" [m4550090]. It adds [210 seats for £780 in ushers](m4550413).
  wrong:
    - {kind: figure, old: "£780", new: "£870"}

- request: Depodaki barkod okuyucular neden kopuyor?
  read:
    - |
      [m4560207] [2026-02-19 06:30 UTC] ağ-ekibi: okuyucular 8.4.17 sürümünden beri erişim noktaları arasında geçiş yaparken bağlantıyı kaybediyor. Kayıt: NET-2675
      [m4560211] [2026-02-19 07:05 UTC] depo-şefi: 74 cihazdan 46 tanesi etkilendi
      [m4560215] [2026-02-19 07:20 UTC] ağ-ekibi: bu akşam 8.4.12 sürümüne geri dönüyoruz
  right: |
    8.4.17 sürümünden beri cihazlar [erişim noktaları arasında geçişte bağlantıyı kaybediyor](m4560207) (NET-2675). [74 cihazın 46'sı](m4560211) etkilendi; ağ ekibi 19 Şubat akşamı [8.4.12 sürümüne dönecek](m4560215).
  wrong:
    - {kind: identifier, old: "8.4.12", new: "8.4.15"}

- request: Can we fly the survey drone over the quarry on Saturday?
  read:
    - |
      Source: https://permits.example.org/uas/PRM-60418
      Permit PRM-60418. Valid Monday to Saturday, 08:00 to 17:00 local. Maximum height 110 m above ground.
      Flights are prohibited while blasting signals are displayed. A second person must act as observer.
    - |
      [m4570122] [2026-07-07 13:10 UTC] quarry-manager: no blasting this Saturday, next shot is Tuesday
  right: |
    Yes, [between 8 am and 5 pm, up to 110 m, with an observer](https://permits.example.org/uas/PRM-60418). The permit says flights "are prohibited while blasting signals are displayed", but there's [no blasting this Saturday](m4570122).
  wrong:
    - {kind: figure, old: "110 m", new: "120 m"}
    - {kind: quotation, old: "while blasting signals are displayed", new: "on any day when blasting is scheduled"}

- request: What's the spreadsheet formula for the author royalty?
  read:
    - |
      [m4580350] Contracts › Standard royalties (dated 2025-08-12; in the handbook)
          Hardback royalties are 10% of list price on the first 5,000 copies and 12.5% after that.
          Ebooks earn 25% of net receipts. Returns are deducted before the threshold is applied.
  right: |
    For hardbacks, with copies sold net of returns in `A2` and list price in `B2`, I'd use:

    `=B2*(MIN(A2,5000)*0.1+MAX(A2-5000,0)*0.125)`

    That's [10% on the first 5,000 copies and 12.5% after](m4580350). As a made-up example, 8,000 copies at $20 gives $17,500. Note that "returns are deducted before the threshold is applied" [m4580350].
  wrong:
    - {kind: figure, old: "12.5% after", new: "15% after"}

- request: Do we know why the bakery ovens tripped the power?
  read:
    - |
      [m4590101] [2026-08-11 03:22 UTC] night-baker: whole bakehouse went dark when oven 3 came on. Lost 860 loaves
      [m4590119] [2026-08-11 09:40 UTC] electrician: Can't reproduce it. Insulation tests pass on all three. My best guess is inrush from starting them together, but I wouldn't swear to it. Logger fitted under job EL-7093
      [m4590123] [2026-08-11 10:02 UTC] production-manager: stagger starts by 15 min until we know
  right: |
    Not yet. The electrician couldn't reproduce it: "My best guess is inrush from starting them together, but I wouldn't swear to it" [m4590119]. A logger is now fitted (EL-7093). Until there's an answer, [start the ovens 15 minutes apart](m4590123).
  wrong:
    - {kind: quotation, old: "but I wouldn't swear to it", new: "and I'm fairly sure of it"}
    - {kind: identifier, old: "EL-7093", new: "EL-7039"}

- request: How far along is the archive digitisation?
  read:
    - |
      Source: https://archive.example.org/status/scanning.json
      {"as_of": "2026-05-29", "pages_total": 2150000, "pages_scanned": 1376400, "pages_failed_qc": 20815, "pages_per_week": 43000}
    - |
      [m4600140] [2026-05-29 14:30 UTC] archivist: the bound ledgers are all still to come and they go at half the speed of loose sheets
  right: |
    [About 1.38 million of 2.15 million pages](https://archive.example.org/status/scanning.json) are scanned, which I work out as 64%. At the current [43,000 pages a week](https://archive.example.org/status/scanning.json), I estimate another 18 weeks. Expect longer, though, as the bound ledgers still to come "go at half the speed of loose sheets" [m4600140].
  wrong:
    - {kind: figure, old: "1.38 million", new: "1.83 million"}
