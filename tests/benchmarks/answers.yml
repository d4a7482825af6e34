# Fictional answers, each with what was read for it and with faults to plant in it. They are model-labelled,
# by a model that had not seen the check's code. The check's rules were then fitted to these.
# Fictional, model-written cases: engineering, operations, support and office topics.
- request: How long was checkout down last night?
  read:
    - |
      [m1040211] [2026-03-04 21:42 UTC] oncall: checkout is returning 502s, opening INC-2291
      [m1040215] [2026-03-04 22:29 UTC] oncall: recovered. Total impact 47 minutes, 1,863 failed orders
      [m1040230] [2026-03-04 22:50 UTC] support-lead: for comparison the January one (INC-2140) was 82 minutes
  right: |
    Checkout was down for [47 minutes](m1040215), and 1,863 orders failed. It is tracked as [INC-2291](m1040211).
  wrong:
    - {kind: figure, old: "47 minutes", new: "82 minutes"}
    - {kind: identifier, old: "INC-2291", new: "INC-2219"}

- request: What can I spend on dinner when I travel?
  read:
    - |
      [m2000412] Travel policy › Meals (dated 2026-02-01; in the handbook)
          The daily meal allowance is $75 for domestic trips and $110 abroad. Dinner may take up
          to $45 of the domestic allowance. Alcohol is not reimbursed unless a customer is present.
          Submit receipts within thirty days.
  right: |
    On a domestic trip, dinner can be [up to $45 of the $75 daily allowance](m2000412). Abroad the allowance is $110 a day. Note that "alcohol is not reimbursed unless a customer is present", and receipts are due within 30 days [m2000412].
  wrong:
    - {kind: figure, old: "30 days", new: "60 days"}
    - {kind: quotation, old: "unless a customer is present", new: "unless a manager approves it"}

- request: Wie hoch war der Umsatz im Februar pro Region?
  read:
    - |
      Source: https://files.example/queries/revenue-feb
      | region | revenue_eur | orders |
      |---|---|---|
      | DACH | 87515.8 | 1240 |
      | Nordics | 41230.25 | 655 |
      | Iberia | 19874.0 | 402 |
  right: |
    Im Februar lag DACH mit [87.515,80 € aus 1.240 Bestellungen](https://files.example/queries/revenue-feb) vorn. Es folgen die Nordics mit 41.230,25 € und Iberia mit 19.874 € ([Abfrage](https://files.example/queries/revenue-feb)).
  wrong:
    - {kind: figure, old: "41.230,25", new: "41.320,25"}

- request: Which commit fixed the websocket leak?
  read:
    - |
      Source: https://git.example/gateway/commit/9f3c2ab71d04e6b85a1c7730fe92d4b6a08c15e3
      commit 9f3c2ab71d04e6b85a1c7730fe92d4b6a08c15e3
      Date: 2026-01-19
      Close idle sockets when the heartbeat times out

      The leak came in with 4be81d07c2. Fixes GW-418.
  right: |
    It was [`9f3c2ab`](https://git.example/gateway/commit/9f3c2ab71d04e6b85a1c7730fe92d4b6a08c15e3), "Close idle sockets when the heartbeat times out", from January 19. It closes GW-418.
  wrong:
    - {kind: identifier, old: "`9f3c2ab`", new: "`9f3c7ab`"}
    - {kind: quotation, old: "Close idle sockets", new: "Drop stale connections"}

- request: what's search p95 now vs before the cache change
  read:
    - |
      [m1051002] [2026-02-10 09:03 UTC] search-eng: baseline before the cache: p50 410ms, p95 2300ms, p99 4100ms
      [m1051077] [2026-02-12 16:20 UTC] search-eng: with the cache on: p50 120ms, p95 850ms, p99 1900ms
      [m1051080] [2026-02-12 16:31 UTC] sre: autocomplete p95 unchanged at 95ms
  right: |
    p95 went from [2.3 s](m1051002) to [0.85 s](m1051077). By my calculation that is a drop of about 63%.
  wrong:
    - {kind: figure, old: "0.85 s", new: "0.58 s"}

- request: What did legal say about using the customer logos?
  read:
    - |
      [m1060310] [2026-04-02 11:15 UTC] marketing: can we put the 12 customer logos on the new homepage?
      [m1060318] [2026-04-02 13:40 UTC] legal: Only where the contract has a publicity clause. I checked and seven do.
          For the rest we need written consent, and a thumbs-up in a shared channel does not count as consent.
  right: |
    Legal cleared only those with a publicity clause, which is [7 of the 12](m1060318). On the others:

    > "For the rest we need written consent, and a thumbs-up in a shared channel does not count as consent." [m1060318]
  wrong:
    - {kind: quotation, old: "we need written consent", new: "we need a signed amendment"}

- request: Quand a lieu la maintenance de la base de données, heure de Paris ?
  read:
    - |
      [m1070021] [2026-01-12 10:00 UTC] dba: Postgres upgrade to 16.4 is booked for 2026-01-24, 22:00-23:30 UTC. Change ticket CHG-7731.
      [m1070025] [2026-01-12 10:12 UTC] sre: Redis is separate, CHG-7740, on the 27th at 05:00 UTC
  right: |
    La maintenance commence le [24 janvier 2026 à 23 h, heure de Paris](m1070021) (22 h UTC) et dure une heure et demie. Il s'agit du passage à Postgres 16.4, ticket CHG-7731.
  wrong:
    - {kind: figure, old: "24 janvier", new: "26 janvier"}
    - {kind: identifier, old: "CHG-7731", new: "CHG-7740"}

- request: Give me trial conversion by plan for Q1.
  read:
    - |
      Source: https://files.example/queries/trial-conversion
      | plan | trials | converted | rate |
      |---|---|---|---|
      | starter | 2896 | 1104 | 0.3812 |
      | team | 1410 | 389 | 0.2759 |
      | business | 322 | 61 | 0.1894 |
  right: |
    | Plan | Trials | Conversion | Source |
    |---|---|---|---|
    | Starter | 2,896 | 38.1% | [query](https://files.example/queries/trial-conversion) |
    | Team | 1,410 | 27.6% | [query](https://files.example/queries/trial-conversion) |
    | Business | 322 | 18.9% | [query](https://files.example/queries/trial-conversion) |

    The cheaper the plan, the better it converts.
  wrong:
    - {kind: figure, old: "27.6%", new: "26.7%"}

- request: Why is the CRM sync failing?
  read:
    - |
      Source: https://logs.example/crm-sync/run-5521
      2026-03-09T02:00:04Z INFO starting sync, 48210 records
      2026-03-09T02:03:51Z WARN rate limited by upstream, quota 600 requests/min
      2026-03-09T02:09:12Z ERROR SYNC_E4017 retry budget exhausted after 5 attempts
  right: |
    The CRM is rate limiting it (normally an HTTP 429; see RFC 6585). The [log](https://logs.example/crm-sync/run-5521) shows a quota of 600 requests a minute, then `SYNC_E4017`: "retry budget exhausted after 5 attempts".

    I would add a backoff along these lines:

    ```python
    for attempt in range(8):
        if push(batch):
            break
        time.sleep(min(2 ** attempt, 120))
    ```
  wrong:
    - {kind: identifier, old: "SYNC_E4017", new: "SYNC_E4071"}

- request: 先週のサポートチケットの件数は？
  read:
    - |
      [m1081140] [2026-05-11 08:00 UTC] support-lead: Last week: 1,342 tickets, median first response 38 minutes, CSAT 94%.
      [m1080702] [2026-05-04 08:00 UTC] support-lead: Last week: 1,518 tickets, median first response 52 minutes, CSAT 91%.
  right: |
    先週のチケットは[1,342件](m1081140)で、初回応答の中央値は38分でした。前の週の[1,518件](m1080702)から減っています。
  wrong:
    - {kind: figure, old: "1,342件", new: "1,432件"}

- request: Which iOS build has the login crash fix?
  read:
    - |
      [m1090455] [2026-02-17 14:02 UTC] qa: login crash reproduces on 5.12.0 and 5.12.1 (MOB-3307)
      [m1090490] [2026-02-18 09:45 UTC] mobile-lead: fix is in 5.12.2, phased rollout at 20% today
      [m1090493] [2026-02-18 09:50 UTC] android-dev: Android stays on 5.11.8, not affected
  right: |
    The fix is in [5.12.2](m1090490), which was at 20% of its phased rollout on Feb 18.
  wrong:
    - {kind: identifier, old: "5.12.2", new: "5.12.3"}

- request: How much parental leave do we get?
  read:
    - |
      [m2001830] Leave › Parental leave (dated 2025-11-15; in the handbook)
          Birthing parents receive eighteen weeks at full pay. All other parents receive twelve weeks.
          Leave may be split into at most three blocks and must be used before the child's first birthday.
    - |
      [m1100020] [2025-06-02 12:00 UTC] people-ops: reminder that parental leave is currently 16 weeks; a revision is coming in autumn
  right: |
    - Birthing parents: [18 weeks at full pay](m2001830)
    - All other parents: [12 weeks](m2001830)

    You can split it into up to 3 blocks, and it “must be used before the child’s first birthday” [m2001830].
  wrong:
    - {kind: figure, old: "18 weeks", new: "16 weeks"}

- request: ¿Cuánto gastamos en la nube en marzo?
  read:
    - |
      [m1110301] [2026-04-03 15:10 UTC] finance: March cloud bill closed at $214,380. Compute $131,900, storage $52,480, egress $30,000.
      [m1110305] [2026-04-03 15:22 UTC] finance: February was $198,040. The jump is mostly the GPU pool nobody switched off.
  right: |
    En marzo gastamos [214.380 dólares](m1110301), frente a [unos 198.000 en febrero](m1110305). Finanzas lo atribuye sobre todo a «the GPU pool nobody switched off».
  wrong:
    - {kind: figure, old: "214.380", new: "241.380"}
    - {kind: quotation, old: "nobody switched off", new: "left running all weekend"}

- request: Summarize the DNS postmortem.
  read:
    - |
      [m2002210] Postmortem INC-1987 › Summary (dated 2026-01-08; in the engineering wiki)
          At 06:14 UTC a zone file was pushed without the api record. Resolvers cached the negative answer
          for 900 seconds. About 23% of API requests failed until 06:51 UTC.
    - |
      [m2002211] Postmortem INC-1987 › Actions (dated 2026-01-08; in the engineering wiki)
          NET-512: diff zone files before each push. NET-513: lower the negative TTL to 60 seconds.
  right: |
    **What happened:** a zone file went out without the `api` record at [6:14 am UTC](m2002210), and resolvers cached the miss for 15 minutes.

    **Impact:** [about 23% of API requests](m2002210) failed until 6:51 am.

    **Follow-ups** [m2002211]:
    1. Diff zone files before pushing (NET-512)
    2. Cut the negative TTL to one minute (NET-513)
  wrong:
    - {kind: figure, old: "6:51 am", new: "6:41 am"}
    - {kind: identifier, old: "NET-513", new: "NET-531"}

- request: Did the CTO approve the rewrite?
  read:
    - |
      [m1120808] [2026-03-20 17:05 UTC] cto: I'm not against the rewrite in principle, and the prototype looks good, but I won't fund it until the billing migration has shipped.
      [m1120811] [2026-03-20 17:09 UTC] eng-manager: understood, billing is due in 9 weeks
  right: |
    Not yet. The CTO [wrote](m1120808): “I’m not against the rewrite in principle … but I won’t fund it until the billing migration has shipped.” That migration was [nine weeks away](m1120811) as of March 20.
  wrong:
    - {kind: quotation, old: "I won’t fund it", new: "I can’t staff it"}

- request: How many monthly actives do we have?
  read:
    - |
      Source: https://files.example/queries/mau
      | month | mau |
      |---|---|
      | 2026-02 | 1094377 |
      | 2026-03 | 1158020 |
      | 2026-04 | 1213954 |
  right: |
    [About 1.2M in April](https://files.example/queries/mau), up from 1.16M in March.
  wrong:
    - {kind: figure, old: "1.2M", new: "1.4M"}

- request: Qual é o prazo para reembolsar um cliente?
  read:
    - |
      [m2003140] Support playbook › Refunds (dated 2026-03-01; in the handbook)
          Customers may ask for a refund within 14 days of a charge. Agents can approve up to $250 alone.
          Anything larger goes to the support lead. Money reaches the card in five to ten business days.
  right: |
    O cliente pode pedir o reembolso em até [14 dias após a cobrança](m2003140). O agente aprova sozinho até US$ 250, e o valor chega ao cartão em 5 a 10 dias úteis [m2003140].
  wrong:
    - {kind: figure, old: "US$ 250", new: "US$ 500"}

- request: Is there a ticket for the duplicate invoice emails?
  read:
    - |
      [m1130012] [2026-02-23 10:31 UTC] support-agent: customers are getting the invoice email twice
      [m1130019] [2026-02-23 10:44 UTC] billing-dev: known, BILL-2204. The worker acks after sending instead of before.
      [m1130024] [2026-02-23 10:58 UTC] billing-dev: unrelated, but BILL-2188 (wrong VAT label) is done
  right: |
    Yes, [BILL-2204](m1130019). The billing developer says the worker "acks after sending instead of before".
  wrong:
    - {kind: identifier, old: "BILL-2204", new: "BILL-2188"}

- request: When's the all-hands in Pacific time?
  read:
    - |
      [m1140500] [2026-06-08 09:00 UTC] comms: All-hands moves to Thursday 2026-06-18 at 16:30 UTC, 50 minutes. Questions close on the 16th.
      [m1140502] [2026-06-08 09:05 UTC] comms: APAC replay is the next day at 02:00 UTC
  right: |
    It's on [Thursday, June 18 at 9:30 AM PT](m1140500) and runs for 50 minutes.
  wrong:
    - {kind: figure, old: "9:30 AM", new: "9:15 AM"}

- request: 这次压测的结果怎么样？
  read:
    - |
      Source: https://files.example/loadtest-0412.txt
      target: orders-api v3.8.1
      peak throughput: 18400 req/s
      error rate: 0.0042
      p99 latency: 1250 ms
      bottleneck: connection pool saturated at 200 connections
  right: |
    orders-api v3.8.1 的峰值吞吐量为[每秒 1.84 万次请求](https://files.example/loadtest-0412.txt)，错误率 0.42%，p99 延迟 1.25 秒。瓶颈是连接池，在 200 个连接时饱和。
  wrong:
    - {kind: figure, old: "0.42%", new: "4.2%"}
    - {kind: identifier, old: "v3.8.1", new: "v3.9.1"}

- request: What did the pen test find?
  read:
    - |
      Source: https://files.example/pentest-summary.pdf
      Findings: 0 critical, 2 high, 6 medium, 11 low.
      PT-014 (high): Password reset tokens remain valid after use.
      PT-017 (high): The export endpoint does not check workspace membership.
      Retest is scheduled for 12 May 2026.
  right: |
    No criticals. The [report](https://files.example/pentest-summary.pdf) lists 19 findings by my count (2 high, 6 medium, 11 low). The highs are:

    - **PT-014**: "Password reset tokens remain valid after use"
    - **PT-017**: "The export endpoint does not check workspace membership"

    The retest is on May 12.
  wrong:
    - {kind: quotation, old: "remain valid after use", new: "never expire"}
    - {kind: identifier, old: "PT-017", new: "PT-019"}

- request: How many open roles does engineering have?
  read:
    - |
      [m1150044] [2026-04-14 08:30 UTC] recruiter: Engineering has fourteen open roles: six backend, five frontend, three SRE. Sales has 9.
      [m1150049] [2026-04-14 08:41 UTC] recruiter: average time to hire is 41 days
  right: |
    Engineering has [14 open roles](m1150044): 6 backend, 5 frontend and 3 SRE.
  wrong:
    - {kind: figure, old: "14 open", new: "16 open"}

- request: Hoeveel thuiswerkvergoeding krijg ik?
  read:
    - |
      [m2004005] Benefits › Home office (dated 2026-01-01; in the handbook)
          New hires get a one-time budget of EUR 1,250 for furniture and equipment.
          Internet is reimbursed at EUR 37.50 per month. Equipment over EUR 400 stays company property.
  right: |
    Je krijgt eenmalig [€ 1.250 voor meubels en apparatuur](m2004005), plus € 37,50 per maand voor internet. Apparatuur boven de € 400 blijft van het bedrijf.
  wrong:
    - {kind: figure, old: "€ 37,50", new: "€ 35,70"}

- request: Why did CI get slower?
  read:
    - |
      [m1160210] [2026-03-11 13:00 UTC] devex: median CI went from 11 min to 26 min on Tuesday
      [m1160233] [2026-03-11 14:18 UTC] devex: bisected to c81e4f09ab3d. It put a timestamp in the cache key, so every run is a cold run.
      [m1160240] [2026-03-11 14:40 UTC] backend-dev: reverted in 77d0b5e2f914
  right: |
    Commit `c81e4f0` put a timestamp in the cache key, ["so every run is a cold run"](m1160233). The median rose [from 11 to 26 minutes](m1160210). It has been reverted in `77d0b5e` [m1160240].
  wrong:
    - {kind: identifier, old: "77d0b5e", new: "77b0d5e"}

- request: What reason did the customer give for churning?
  read:
    - |
      [m1170061] [2026-02-05 16:12 UTC] account-manager: Exit call with the logistics customer ($64,000 ARR). Their words: "The product is fine, but we waited five months for SSO and our auditors ran out of patience."
      [m1170066] [2026-02-05 16:30 UTC] sales-lead: the retail one last quarter ($38,000) left over price
  right: |
    The wait for SSO. On the [exit call](m1170061) they said "we waited five months for SSO and our auditors ran out of patience." The account was worth $64k a year [m1170061].
  wrong:
    - {kind: quotation, old: "our auditors ran out of patience", new: "our security team lost confidence"}
    - {kind: figure, old: "$64k", new: "$38k"}

- request: How long do we keep logs?
  read:
    - |
      [m2005120] Data retention › Logs (dated 2025-12-10; in the security wiki)
          Application logs: 30 days. Access logs: 180 days. Audit logs: seven years.
          Debug logs that hold request bodies are deleted after 72 hours.
  right: |
    It depends on the kind:

    | Log | Kept for |
    |---|---|
    | Application | [30 days](m2005120) |
    | Access | [180 days](m2005120) |
    | Audit | [7 years](m2005120) |
    | Debug with request bodies | [3 days](m2005120) |
  wrong:
    - {kind: figure, old: "180 days", new: "90 days"}

- request: नए ऐप के कितने डाउनलोड हुए?
  read:
    - |
      [m1180900] [2026-05-20 06:30 UTC] growth: First week in India: 250,000 downloads, rating 4.6, day-1 retention 43%.
      [m1180904] [2026-05-20 06:42 UTC] growth: Indonesia had 90,000 in its first week
  right: |
    भारत में पहले हफ़्ते में [2.5 लाख डाउनलोड](m1180900) हुए। रेटिंग 4.6 है और पहले दिन का रिटेंशन 43% रहा [m1180900]।
  wrong:
    - {kind: figure, old: "43%", new: "34%"}

- request: When does the wildcard cert expire?
  read:
    - |
      Source: https://files.example/cert-inventory.csv
      name,expires,renewal,ticket
      *.app.example,2026-08-17,manual,SEC-904
      api.example,2026-07-02,automatic,
      vpn.example,2026-11-30,manual,SEC-911
  right: |
    It expires on [17 August 2026](https://files.example/cert-inventory.csv). Renewal is manual and tracked in SEC-904.
  wrong:
    - {kind: figure, old: "17 August", new: "7 August"}
    - {kind: identifier, old: "SEC-904", new: "SEC-940"}

- request: Did the new pricing page win the A/B test?
  read:
    - |
      Source: https://files.example/queries/exp-pricing
      | variant | visitors | signup_rate |
      |---|---|---|
      | control | 40212 | 0.0431 |
      | new | 40187 | 0.0478 |
    - |
      [m1190115] [2026-03-27 12:00 UTC] analyst: p = 0.001. The lift is real but it comes almost entirely from mobile visitors.
  right: |
    Yes. Signups were [4.78% against 4.31%](https://files.example/queries/exp-pricing) on roughly 40,000 visitors per arm. I work that out as a relative lift of 10.9%. The analyst cautions that it "comes almost entirely from mobile visitors" [m1190115].
  wrong:
    - {kind: quotation, old: "almost entirely from mobile", new: "mostly from returning"}

- request: Was hat der Betriebsrat zur Zeiterfassung gesagt?
  read:
    - |
      [m1200340] [2026-02-26 10:20 UTC] works-council: Wir stimmen dem Pilotprojekt zu, sofern die Daten nicht zur Leistungskontrolle verwendet werden. Laufzeit höchstens sechs Monate.
      [m1200344] [2026-02-26 10:35 UTC] people-ops: Danke, wir starten am 1. April mit 45 Personen.
  right: |
    Er stimmt dem Pilotprojekt zu, „sofern die Daten nicht zur Leistungskontrolle verwendet werden“, und zwar für [höchstens 6 Monate](m1200340). Start ist am [01.04. mit 45 Personen](m1200344).
  wrong:
    - {kind: quotation, old: "zur Leistungskontrolle verwendet", new: "an Vorgesetzte weitergegeben"}

- request: what's the kafka lag situation
  read:
    - |
      [m1210701] [2026-04-21 03:10 UTC] oncall: events-enricher lag peaked at 3.4 million messages
      [m1210709] [2026-04-21 03:55 UTC] oncall: scaled consumers from 8 to 24, lag now 612,000 and falling
      [m1210712] [2026-04-21 04:01 UTC] data-eng: billing-events is fine, lag 1,200
  right: |
    Recovering. Lag on `events-enricher` peaked at [3.4M](m1210701) and was [612k at 03:55 UTC](m1210709), after oncall tripled the consumers to 24.
  wrong:
    - {kind: figure, old: "612k", new: "621k"}

- request: Which Node version do we need for the web repo?
  read:
    - |
      Source: https://git.example/web/blob/main/package.json
      {
        "name": "web",
        "version": "14.3.0",
        "engines": { "node": ">=22.11.0" },
        "packageManager": "pnpm@9.15.4"
      }
  right: |
    Node [22.11.0 or later](https://git.example/web/blob/main/package.json), with pnpm 9.15.4.

    ```sh
    nvm install 22 && corepack enable && pnpm install
    ```
  wrong:
    - {kind: identifier, old: "9.15.4", new: "9.14.5"}

- request: What SLA credits do we owe if uptime was 99.7%?
  read:
    - |
      [m2006301] Enterprise SLA › Credits (dated 2025-10-01; in the contracts folder)
          Below 99.9% monthly uptime: 10% of the monthly fee. Below 99.0%: 25%. Below 95.0%: 50%.
          Credits are the customer's sole and exclusive remedy and must be claimed within 45 days.
  right: |
    99.7% falls in the first tier, so [10% of the monthly fee](m2006301). The customer has to claim within 45 days, and the SLA calls credits the "sole and exclusive remedy" [m2006301].
  wrong:
    - {kind: figure, old: "10% of", new: "25% of"}

- request: Combien de personnes se sont inscrites au webinaire ?
  read:
    - |
      [m1220150] [2026-03-18 17:30 UTC] marketing: Webinar wrap: 1240 registered, 533 attended, 71 asked for a demo.
      [m1220155] [2026-03-18 17:44 UTC] marketing: the December one had 980 registrations
  right: |
    Il y a eu [1 240 inscrits et 533 participants](m1220150), soit environ 43 % de présence d'après mon calcul. 71 personnes ont demandé une démo.
  wrong:
    - {kind: figure, old: "1 240", new: "1 420"}

- request: Can I deploy on Friday?
  read:
    - |
      [m2007044] Release process › Freeze windows (dated 2026-01-20; in the engineering wiki)
          Production deploys stop at 14:00 UTC on Fridays. After that, only fixes for an open incident may ship,
          and the incident commander must approve them in writing.
  right: |
    Yes, until [2 pm UTC](m2007044). After that:

    > only fixes for an open incident may ship, and the incident commander must approve them in writing

    So "no Friday deploys" is not quite the rule.
  wrong:
    - {kind: figure, old: "2 pm", new: "4 pm"}

- request: What error are customers seeing on upload?
  read:
    - |
      [m1230420] [2026-05-06 12:14 UTC] support-agent: 31 reports so far. Banner says "We couldn't process this file. Try again later." with code UPL-5032
      [m1230426] [2026-05-06 12:25 UTC] storage-dev: that is the virus scanner timing out on files over 200 MB. UPL-4130 is the normal too-large error, different thing
  right: |
    They see "We couldn't process this file. Try again later." with code [UPL-5032](m1230420). The cause is the virus scanner timing out on [files over 200 MB](m1230426).
  wrong:
    - {kind: identifier, old: "UPL-5032", new: "UPL-4130"}
    - {kind: quotation, old: "couldn't process this file", new: "couldn't upload your file"}

- request: How long did the last restore drill take?
  read:
    - |
      Source: https://logs.example/restore-drill-q1
      snapshot: snap-20260314-a, 2.7 TB
      restore finished in 8100 s
      checksum verification passed for 412 of 412 tables
      target RTO: 4 hours
  right: |
    The 2.7 TB restore took [2 hours 15 minutes](https://logs.example/restore-drill-q1), well inside the four-hour target, and all 412 tables verified.
  wrong:
    - {kind: figure, old: "2 hours 15 minutes", new: "2 hours 45 minutes"}

- request: ¿Qué versión del SDK rompe la compatibilidad?
  read:
    - |
      Source: https://docs.example/sdk/changelog
      ## 4.0.0 (2026-02-03)
      Breaking: the client no longer retries POST requests by default.
      ## 3.19.2 (2026-01-15)
      Fixed a crash on empty responses. The 3.x line gets security fixes until 2026-12-31.
  right: |
    La [4.0.0, del 3 de febrero](https://docs.example/sdk/changelog): "the client no longer retries POST requests by default". Si no puedes migrar aún, quédate en la 3.19.2; esa rama recibe parches de seguridad hasta el 31/12/2026.
  wrong:
    - {kind: identifier, old: "3.19.2", new: "3.18.2"}

- request: What's the oncall stipend?
  read:
    - |
      [m2008110] Compensation › On-call (dated 2026-01-05; in the handbook)
          Primary on-call is paid $420 per week and secondary $180. A public holiday adds $95 per day.
    - |
      [m1240008] [2025-08-12 09:12 UTC] eng-manager: on-call is $350 a week for now, under review
  right: |
    [$420 a week for primary and $180 for secondary](m2008110), plus $95 for each public holiday. An [older message](m1240008) says $350, but the handbook is newer.
  wrong:
    - {kind: figure, old: "$180", new: "$210"}

- request: What did design think of the sidebar proposal?
  read:
    - |
      [m1250331] [2026-04-08 15:02 UTC] design-lead: Love the collapsed state. The expanded one has too many things competing for attention, and I'd cut the badges entirely.
      [m1250337] [2026-04-08 15:20 UTC] researcher: 5 of 8 participants missed the settings link
  right: |
    Mixed. The design lead [liked the collapsed state](m1250331) but said the expanded one has "too many things competing for attention" and would "cut the badges entirely". In testing, [five of eight people](m1250337) missed the settings link.
  wrong:
    - {kind: quotation, old: "cut the badges entirely", new: "cut the icons entirely"}

- request: 障害の原因となったリリースはどれですか？
  read:
    - |
      [m1260018] [2026-06-02 01:20 UTC] oncall: v2.47.0 のデプロイ後に通知が届かなくなっています。INC-3012 を起票しました。
      [m1260027] [2026-06-02 01:58 UTC] oncall: v2.46.3 に戻して復旧。設定ファイルのキー名が変更されていたのが原因です。
  right: |
    原因は [v2.47.0](m1260018) です（INC-3012）。オンコール担当によると「設定ファイルのキー名が変更されていた」ためで、v2.46.3 に戻し、[日本時間 10:58](m1260027) に復旧が報告されました。
  wrong:
    - {kind: identifier, old: "v2.46.3", new: "v2.46.8"}
    - {kind: quotation, old: "キー名が変更されていた", new: "値が削除されていた"}

- request: Which tables take up the most space?
  read:
    - |
      Source: https://files.example/queries/table-sizes
      | table | size_gb | row_count |
      |---|---|---|
      | events | 1843.6 | 9120448113 |
      | audit_log | 611.2 | 1402993870 |
      | attachments_meta | 87.9 | 56310224 |
  right: |
    1. `events`: [about 1.8 TB, 9.1 billion rows](https://files.example/queries/table-sizes)
    2. `audit_log`: [611 GB, 1.4 billion rows](https://files.example/queries/table-sizes)
    3. `attachments_meta`: [88 GB, 56 million rows](https://files.example/queries/table-sizes)
  wrong:
    - {kind: figure, old: "56 million", new: "65 million"}

- request: Where and when is the offsite?
  read:
    - |
      [m1270210] [2026-05-04 11:00 UTC] office-manager: Offsite is confirmed: Porto, September 14-17. RSVP by June 26. We hold 85 rooms.
      [m1270214] [2026-05-04 11:16 UTC] sales-lead: sales kickoff stays on October 6
  right: |
    Porto, [14–17 September](m1270210). Please RSVP by [26 June](m1270210).
  wrong:
    - {kind: figure, old: "26 June", new: "16 June"}

- request: Are we affected by the image library vulnerability?
  read:
    - |
      [m1280555] [2026-03-30 07:48 UTC] security: Advisory ADV-2026-0418 affects pixelkit below 8.2.5. thumbnailer runs 8.1.9, so it is exposed. The main API doesn't load it.
      [m1280570] [2026-03-30 09:02 UTC] platform-dev: bump is in PR #6142, waiting for review. #6139 is just the lockfile cleanup
  right: |
    Yes, in one service. `thumbnailer` runs pixelkit 8.1.9, and [ADV-2026-0418 affects everything below 8.2.5](m1280555). The upgrade is waiting for review in [PR #6142](m1280570).
  wrong:
    - {kind: identifier, old: "ADV-2026-0418", new: "ADV-2026-0481"}
    - {kind: identifier, old: "#6142", new: "#6139"}

- request: Como ficou o NPS deste trimestre?
  read:
    - |
      Source: https://files.example/nps-q2.md
      Responses: 2318. Promoters 0.54, passives 0.29, detractors 0.17. NPS 37 (Q1: 31).
      Most common complaint: "reports take forever to load".
  right: |
    O NPS subiu [de 31 para 37](https://files.example/nps-q2.md), com 2.318 respostas: 54% de promotores e 17% de detratores. A queixa mais comum foi "reports take forever to load", ou seja, relatórios lentos.
  wrong:
    - {kind: figure, old: "54%", new: "45%"}
    - {kind: quotation, old: "take forever to load", new: "are impossible to export"}

- request: What are the public API rate limits?
  read:
    - |
      Source: https://docs.example/api/limits
      Free: 60 requests per minute. Pro: 1200 requests per minute. Enterprise: negotiated.
      Bursts of up to twice the limit are tolerated for ten seconds. Over the limit, the body has code RL_1003.
  right: |
    Free gets 60 requests a minute and Pro gets [1,200](https://docs.example/api/limits), with 2x bursts allowed for 10 seconds. Beyond that the body carries `RL_1003`. By convention such responses use status 429 and a `Retry-After` header (RFC 9110).
  wrong:
    - {kind: figure, old: "10 seconds", new: "30 seconds"}

- request: Did we decide on monorepo or not?
  read:
    - |
      [m2009017] ADR-031 › Decision (dated 2026-02-11; in the engineering wiki)
          We will move the nine backend services into one repository. The mobile apps stay separate
          because their release cadence is set by the app stores, not by us. This supersedes ADR-012.
  right: |
    Yes, for the backend: [ADR-031](m2009017) moves all 9 services into one repo. Mobile stays out "because their release cadence is set by the app stores, not by us".
  wrong:
    - {kind: identifier, old: "ADR-031", new: "ADR-013"}
    - {kind: quotation, old: "release cadence is set", new: "build tooling is dictated"}

- request: How much would 40 more design tool seats cost?
  read:
    - |
      [m1290120] [2026-01-28 14:00 UTC] procurement: design tool is $36 per seat per month on our contract (list is $45). We have 110 seats. Renewal is 1 July.
  right: |
    Our contract price is [$36 per seat per month](m1290120). Multiplying that out, 40 seats come to $1,440 a month, or $17,280 a year.
  wrong:
    - {kind: figure, old: "$36 per", new: "$45 per"}

- request: 数据迁移进行到哪一步了？
  read:
    - |
      [m1300811] [2026-04-16 02:10 UTC] dba: 已迁移 3,120 个租户，总共 4,800 个。剩下的都是大客户，只能在周末迁移。跟踪单 MIG-276。
      [m1300815] [2026-04-16 02:22 UTC] sre: 上周回滚了 17 个租户，见 MIG-259
  right: |
    4,800 个租户中已迁移 [3,120 个](m1300811)，算下来是 65%。DBA 说剩下的“都是大客户，只能在周末迁移”。进度见 MIG-276。
  wrong:
    - {kind: quotation, old: "只能在周末迁移", new: "需要客户书面同意"}
    - {kind: identifier, old: "MIG-276", new: "MIG-267"}

- request: Which test is the flakiest?
  read:
    - |
      Source: https://files.example/queries/flaky-tests
      | test | runs | failures | fail_rate | ticket |
      |---|---|---|---|---|
      | test_calendar_dst | 1480 | 182 | 0.123 | QA-771 |
      | test_bulk_invite | 1480 | 96 | 0.0649 | QA-802 |
      | test_pdf_footer | 1475 | 22 | 0.0149 | QA-655 |
  right: |
    `test_calendar_dst`, which fails [12.3% of the time](https://files.example/queries/flaky-tests) (182 of 1,480 runs; QA-771). The runner-up, `test_bulk_invite`, is at about 6.5%.
  wrong:
    - {kind: figure, old: "182 of", new: "128 of"}

- request: What did the payment provider tell us about the outage?
  read:
    - |
      Source: https://status.example/incidents/8841
      Resolved, 2026-02-14 19:20 UTC. A configuration change in our European region caused a subset of card
      authorizations to be declined in error. No funds were captured for the affected attempts. Duration: 1h 35m.
  right: |
    Their [status page](https://status.example/incidents/8841) says:

    > "A configuration change … caused a subset of card authorizations to be declined in error. No funds were captured for the affected attempts."

    It lasted [95 minutes and ended at 7:20 pm UTC on Feb 14](https://status.example/incidents/8841).
  wrong:
    - {kind: quotation, old: "a subset of card", new: "the majority of card"}

- request: Wie viele Urlaubstage kann ich ins nächste Jahr mitnehmen?
  read:
    - |
      [m2010230] Leave › Carry-over (dated 2026-01-01; in the handbook)
          Employees have 28 days of annual leave. Up to five unused days carry over and lapse on March 31.
  right: |
    Bis zu [fünf Tage](m2010230) deiner 28 Urlaubstage; sie verfallen am 31. März.
  wrong:
    - {kind: figure, old: "fünf Tage", new: "zehn Tage"}

- request: Catch me up on #platform today.
  read:
    - |
      [m1310001] [2026-05-13 08:05 UTC] sre: staging cluster is on Kubernetes 1.33.2, prod follows on May 20
      [m1310014] [2026-05-13 10:40 UTC] platform-dev: base image slimmed from 940 MB to 310 MB (PLAT-1566)
      [m1310022] [2026-05-13 13:15 UTC] security: please rotate your deploy keys, 27 are older than a year
    - |
      [m1310031] [2026-05-13 15:30 UTC] platform-lead: no new work on the old runner fleet please, we are letting it die quietly. PLAT-1490 closed as won't fix
  right: |
    - Staging is on Kubernetes 1.33.2, and prod follows on May 20 [m1310001]
    - The base image shrank from 940 MB to 310 MB (PLAT-1566) [m1310014]
    - 27 deploy keys are over a year old and need rotating [m1310022]
    - No more work on the old runners: "we are letting it die quietly" [m1310031]
  wrong:
    - {kind: figure, old: "27 deploy", new: "37 deploy"}
    - {kind: identifier, old: "1.33.2", new: "1.32.3"}

- request: What's our runway?
  read:
    - |
      [m1320440] [2026-04-07 18:00 UTC] finance: Cash at end of Q1 is $18,650,000. Net burn averages $810,000 a month, so 23 months of runway.
      [m1320446] [2026-04-07 18:12 UTC] finance: with the aggressive hiring plan it would be 17 months
  right: |
    [23 months](m1320440) at the current burn of $0.81M a month, with $18.65M in the bank. The aggressive hiring plan would shorten it to [17](m1320446).
  wrong:
    - {kind: figure, old: "$18.65M", new: "$16.85M"}

- request: Pourquoi le build Android échoue-t-il ?
  read:
    - |
      Source: https://ci.example/android/builds/20417
      Checked out 5ad90c3e1f77b2
      > Task :app:mergeReleaseResources FAILED
      error RES-2210: duplicate value for resource string/cancel_button
      BUILD FAILED in 4m 12s
  right: |
    Une chaîne est définie deux fois. Le [journal](https://ci.example/android/builds/20417) du commit `5ad90c3` indique l'erreur RES-2210 : « duplicate value for resource string/cancel_button ». Il suffit de supprimer le doublon.
  wrong:
    - {kind: identifier, old: "5ad90c3", new: "5da90c3"}

- request: What's the password policy?
  read:
    - |
      [m2011002] Security policy › Passwords (dated 2025-09-18; in the handbook)
          Passwords must have at least sixteen characters. We do not force periodic changes; change a password only
          when you suspect it has been exposed. Accounts lock for 20 minutes after 8 failed attempts.
  right: |
    Use [at least 16 characters](m2011002). There is no expiry: you should "change a password only when you suspect it has been exposed". Eight failed attempts lock the account for 20 minutes [m2011002].
  wrong:
    - {kind: figure, old: "16 characters", new: "12 characters"}
    - {kind: quotation, old: "you suspect it has been exposed", new: "IT asks you to do so"}

- request: how many pages did oncall get last month
  read:
    - |
      Source: https://files.example/queries/pages-april
      | team | pages | out_of_hours | actionable_share |
      |---|---|---|---|
      | payments | 64 | 19 | 0.75 |
      | platform | 143 | 58 | 0.4196 |
      | search | 29 | 6 | 0.8621 |
  right: |
    Adding up the three teams gives 236. Platform had the most, [143, of which 58 were out of hours](https://files.example/queries/pages-april), and only 42% of its pages were actionable.
  wrong:
    - {kind: figure, old: "only 42%", new: "only 48%"}

- request: Wat zei de klant over de nieuwe export?
  read:
    - |
      [m1330072] [2026-03-24 09:30 UTC] customer-success: Reactie van de klant: "Dit scheelt ons elke maand twee dagen handwerk, maar de kolomnamen zijn nog verwarrend." Vastgelegd in FB-1183.
      [m1330075] [2026-03-24 09:41 UTC] product: lijkt op FB-1096
  right: |
    Overwegend positief: "Dit scheelt ons elke maand twee dagen handwerk", al vinden ze de kolomnamen nog verwarrend [m1330072]. Het staat in FB-1183.
  wrong:
    - {kind: quotation, old: "elke maand", new: "elke week"}

- request: What does the retry config change do?
  read:
    - |
      Source: https://git.example/payments/commit/e07b6d4492c1aa38
      commit e07b6d4492c1aa38
      Raise the provider timeout (PAY-930)
      -  timeout_ms: 2500
      +  timeout_ms: 7500
      -  max_retries: 6
      +  max_retries: 2
  right: |
    [Commit e07b6d44](https://git.example/payments/commit/e07b6d4492c1aa38) raises the provider timeout from 2.5 to 7.5 seconds and lowers retries from 6 to 2. The ticket is PAY-930.
  wrong:
    - {kind: figure, old: "7.5 seconds", new: "5.7 seconds"}
    - {kind: identifier, old: "PAY-930", new: "PAY-903"}

- request: Is the office open over the holidays?
  read:
    - |
      [m1340900] [2026-12-01 10:00 UTC] office-manager: The office is closed from Dec 23 and reopens Jan 4. Badges will not work during the closure, so take home anything you need.
      [m1340903] [2026-12-01 10:07 UTC] it-helpdesk: helpdesk is reachable on Dec 28-30, 09:00-13:00 UTC
  right: |
    No, it closes on [December 23rd and reopens on January 4th](m1340900). “Badges will not work during the closure”, so plan ahead.
  wrong:
    - {kind: figure, old: "January 4th", new: "January 2nd"}

- request: ¿Qué dijo seguridad sobre la extensión del navegador?
  read:
    - |
      [m1350214] [2026-02-19 12:02 UTC] security: No la aprobamos. La extensión lee el contenido de todas las pestañas y lo envía a un servidor externo. Revisión SEC-1277.
      [m1350220] [2026-02-19 12:15 UTC] it-helpdesk: está instalada en 34 equipos, la quitamos el lunes
  right: |
    La rechazó en la revisión SEC-1277 porque «lee el contenido de todas las pestañas y lo envía a un servidor externo» [m1350214]. Se quitará el lunes de los [34 equipos](m1350220) que la tienen.
  wrong:
    - {kind: quotation, old: "el contenido de todas las pestañas", new: "las contraseñas guardadas"}

- request: What's the email bounce rate after the IP change?
  read:
    - |
      Source: https://files.example/queries/bounces
      | week | sent | bounce_rate |
      |---|---|---|
      | 2026-04-06 | 482113 | 0.008 |
      | 2026-04-13 | 479650 | 0.0365 |
    - |
      [m1360010] [2026-04-13 07:00 UTC] email-eng: switched to the new sending IPs today, warm-up should take about three weeks
  right: |
    It jumped [from 0.8% to 3.65%](https://files.example/queries/bounces) in the week of April 13, on about 480k sends. The new IPs need [roughly 3 weeks](m1360010) to warm up.
  wrong:
    - {kind: figure, old: "3.65%", new: "3.56%"}

- request: What's blocking the release?
  read:
    - |
      [m1370601] [2026-06-10 14:00 UTC] release-manager: 7.4.0-rc.3 has two blockers: APP-8812 (drafts lost on logout) and APP-8830 (dark mode contrast). APP-8799 was downgraded.
      [m1370611] [2026-06-10 14:26 UTC] frontend-dev: contrast fix is merged. The drafts one needs another day at least.
  right: |
    One blocker is still unfixed on `7.4.0-rc.3`:

    - ~~APP-8830, dark mode contrast~~ ([fix merged](m1370611))
    - [APP-8812](m1370601), drafts lost on logout, which "needs another day at least" [m1370611]
  wrong:
    - {kind: identifier, old: "APP-8812", new: "APP-8821"}
    - {kind: quotation, old: "another day at least", new: "another week at most"}

- request: Write me a query for inactive workspaces, using our definition.
  read:
    - |
      [m2012450] Metrics glossary › Inactive workspace (dated 2026-03-12; in the data wiki)
          A workspace is inactive when no member has signed in for 45 days. Trial workspaces are excluded.
          At the last count there were 6,731.
  right: |
    The glossary defines it as [no sign-in for 45 days, excluding trials](m2012450); the last count was about 6,700. I guessed the table names:

    ```sql
    SELECT w.id
    FROM workspaces w JOIN members m ON m.workspace_id = w.id
    WHERE w.plan <> 'trial'
    GROUP BY 1
    HAVING max(m.last_sign_in) < now() - interval '45 days'
    LIMIT 10000;
    ```
  wrong:
    - {kind: figure, old: "about 6,700", new: "about 7,600"}

- request: 経費精算の締め切りと上限を教えて
  read:
    - |
      [m2013008] 経費規程 › 精算 (dated 2026-04-01; in the handbook)
          精算は翌月5日までに申請する。会食は1人あたり8,000円を上限とする。
          50,000円を超える支出は事前に部門長の承認を得ること。
  right: |
    締め切りは[翌月5日](m2013008)です。会食の上限は[1人8,000円](m2013008)で、5万円を超える場合は「事前に部門長の承認を得ること」とされています。
  wrong:
    - {kind: figure, old: "8,000円", new: "6,000円"}

- request: Why did we turn off the recommendations flag?
  read:
    - |
      [m1380240] [2026-05-27 19:12 UTC] ml-eng: turned off recs_v3. It was recommending items people had already bought, which is embarrassing more than harmful. REC-448
      [m1380244] [2026-05-27 19:20 UTC] product: it was at 15% of users, so about 52,000 saw it
  right: |
    It was suggesting things people had already bought, which the ML engineer called ["embarrassing more than harmful"](m1380240). Around [52k users (15%)](m1380244) saw it. See REC-448.
  wrong:
    - {kind: quotation, old: "embarrassing more than harmful", new: "actively hurting conversion"}

- request: How are we doing on the accessibility audit?
  read:
    - |
      Source: https://files.example/a11y-tracker.csv
      status,count
      fixed,87
      in progress,21
      not started,12
    - |
      [m1390033] [2026-03-16 11:11 UTC] frontend-lead: the hard one left is A11Y-209, keyboard traps in the date picker. Deadline for everything is April 30.
  right: |
    [87 issues are fixed, 21 are in progress and 12 haven't been started](https://files.example/a11y-tracker.csv). That works out to 72.5% of 120 done. The hard one is [A11Y-209](m1390033), and everything is due on 4/30.
  wrong:
    - {kind: identifier, old: "A11Y-209", new: "A11Y-290"}

- request: Quando o suporte ao plano antigo termina?
  read:
    - |
      [m1400118] [2026-02-02 13:00 UTC] product: Legacy plan ends 2026-09-30. 1,876 accounts are still on it. Nobody will be moved to a pricier plan without opting in.
      [m1400125] [2026-02-02 13:30 UTC] support-lead: first notice goes out 2026-03-15
  right: |
    O plano antigo termina em [30/09/2026](m1400118) e ainda tem quase 1.900 contas. O primeiro aviso sai em [15 de março](m1400125).
  wrong:
    - {kind: figure, old: "30/09/2026", new: "30/11/2026"}

- request: What does the runbook say to do when the primary DB fails?
  read:
    - |
      [m2014700] Runbook RB-22 › Database failover (dated 2026-02-25; in the engineering wiki)
          Wait 90 seconds for automatic failover. If it has not happened, promote the replica with the lowest lag.
          Never restart the old primary until it has been fenced. Error PGF-0031 means that fencing failed.
  right: |
    From [RB-22](m2014700):

    1. Wait a minute and a half for the automatic failover.
    2. If nothing happens, "promote the replica with the lowest lag".
    3. "Never restart the old primary until it has been fenced." If you see `PGF-0031`, fencing failed.
  wrong:
    - {kind: quotation, old: "with the lowest lag", new: "in the same zone"}
    - {kind: identifier, old: "PGF-0031", new: "PGF-0013"}

- request: क्या लैपटॉप बदलने की कोई नीति है?
  read:
    - |
      [m2015012] IT policy › Laptops (dated 2026-01-10; in the handbook)
          Laptops are replaced every 36 months. The budget is INR 145,000 for engineers and INR 95,000 for others.
          Request one with form IT-204.
  right: |
    हाँ, लैपटॉप [हर 3 साल में](m2015012) बदला जाता है। इंजीनियरों का बजट [₹1,45,000](m2015012) है और बाकी लोगों का ₹95,000। इसके लिए फ़ॉर्म IT-204 भरें।
  wrong:
    - {kind: figure, old: "₹1,45,000", new: "₹1,54,000"}

# Fictional, model-written cases: logistics, manufacturing, retail, labs, media and field work.
- request: When does the delayed container arrive?
  read:
    - |
      [m3010114] [2026-07-06 07:20 UTC] freight-coordinator: Shipment SHP-44817 missed its feeder. New ETA Rotterdam is July 21, was July 12. 960 cartons on board.
      [m3010120] [2026-07-06 07:45 UTC] buyer: SHP-44902 is still on time for July 15
  right: |
    SHP-44817 is now due in Rotterdam on [21 July](m3010114), nine days later than planned.
  wrong:
    - {kind: figure, old: "21 July", new: "15 July"}
    - {kind: identifier, old: "SHP-44817", new: "SHP-44871"}

- request: Wie hoch ist der Ausschuss an Linie 2?
  read:
    - |
      Source: https://files.example/queries/scrap-week-28
      | line | units | scrap_rate | scrap_cost_eur |
      |---|---|---|---|
      | 1 | 22480 | 0.0112 | 604.2 |
      | 2 | 18935 | 0.0273 | 1240.5 |
      | 3 | 20110 | 0.0094 | 453.6 |
  right: |
    Linie 2 hatte [2,73 % Ausschuss bei 18.935 Stück](https://files.example/queries/scrap-week-28), was 1.240,50 € gekostet hat. Das ist der höchste Wert der drei Linien.
  wrong:
    - {kind: figure, old: "2,73 %", new: "2,37 %"}

- request: What did the health inspector say about the harbour cafe?
  read:
    - |
      Source: https://files.example/inspection-harbour.pdf
      Inspection HI-2026-3391. Score 88 of 100.
      Remarks: Food handling is generally good. The walk-in cooler door does not seal and must be repaired before
      the follow-up visit. Follow-up in twenty-one days.
  right: |
    It scored [88/100](https://files.example/inspection-harbour.pdf). The inspector found food handling "generally good" but wrote that the "walk-in cooler door does not seal and must be repaired". The follow-up is in 3 weeks.
  wrong:
    - {kind: quotation, old: "does not seal and must be repaired", new: "is broken and must be replaced"}

- request: Which firmware fixes the thermostat battery drain?
  read:
    - |
      [m3020440] [2026-08-03 10:10 UTC] firmware-eng: drain was introduced in 2.8.4, the radio never went back to sleep after a failed pairing
      [m3020468] [2026-08-05 15:32 UTC] firmware-eng: 2.8.7 fixes it (commit b3f19ce04a7d). Idle draw is back to 42 µA from 310 µA. 2.8.6 only had the display fix.
  right: |
    [Firmware 2.8.7](m3020468) (commit `b3f19ce`). Idle draw falls from 310 µA to 42 µA.
  wrong:
    - {kind: identifier, old: "2.8.7", new: "2.8.6"}

- request: Combien a rapporté la collecte de printemps ?
  read:
    - |
      [m3030071] [2026-05-18 09:00 UTC] fundraising-lead: Spring appeal closed at EUR 132,640 from 2,915 donors. Goal was 120,000.
      [m3030078] [2026-05-18 09:20 UTC] finance: last spring was EUR 104,300
  right: |
    Elle a rapporté [132 640 € grâce à 2 915 donateurs](m3030071), pour un objectif de 120 000 €. L'an dernier, on était à [104,3 k€](m3030078).
  wrong:
    - {kind: figure, old: "2 915", new: "2 195"}

- request: How's enrolment going in the sleep study?
  read:
    - |
      Source: https://files.example/queries/enrolment
      | site | screened | enrolled | dropout_rate |
      |---|---|---|---|
      | north | 412 | 168 | 0.0714 |
      | central | 377 | 141 | 0.1206 |
    - |
      [m3040019] [2026-09-01 12:00 UTC] study-coordinator: target is 400 by year end under protocol SLP-07 amendment 3
  right: |
    | Site | Enrolled | Dropout |
    |---|---|---|
    | [North](https://files.example/queries/enrolment) | 168 | 7.1% |
    | [Central](https://files.example/queries/enrolment) | 141 | 12.1% |

    Summed, that is 309, against a [year-end target of 400](m3040019).
  wrong:
    - {kind: figure, old: "141", new: "114"}

- request: Why was the podcast episode pulled?
  read:
    - |
      [m3050302] [2026-06-22 06:15 UTC] producer: Pulled episode 118. We used forty seconds of a song that we only cleared for the trailer, not for the episode itself.
      [m3050309] [2026-06-22 06:50 UTC] audience-lead: it had 7,430 downloads by then. Episode 117 is at 31,200
  right: |
    A music rights problem. The producer says it included [40 seconds](m3050302) of a song "we only cleared for the trailer, not for the episode itself". It had [about 7,400 downloads](m3050309) before it came down.
  wrong:
    - {kind: quotation, old: "only cleared for the trailer", new: "only licensed for social media"}
    - {kind: figure, old: "40 seconds", new: "14 seconds"}

- request: ¿Cuál es la política de cancelación para grupos?
  read:
    - |
      [m4010210] Reservations manual › Groups (dated 2026-03-01; in the hotel handbook)
          A group is ten rooms or more. Cancellation is free until 45 days before arrival. After that we keep
          the 30% deposit. Within 7 days of arrival the full stay is charged.
  right: |
    Para grupos (10 habitaciones o más):

    - Gratis hasta [45 días antes](m4010210) de la llegada.
    - Después se pierde el [depósito del 30 %](m4010210).
    - En la última semana se cobra toda la estancia.
  wrong:
    - {kind: figure, old: "30 %", new: "20 %"}

- request: What fault stopped turbine 14?
  read:
    - |
      Source: https://logs.example/windfarm/t14
      2026-10-02 03:17:40 UTC WARN W-2206 gearbox oil temperature 78 C
      2026-10-02 03:44:05 UTC TRIP F-3318 gearbox oil pressure below minimum
      2026-10-02 09:30:00 UTC work order WO-90551 opened
  right: |
    It tripped at [03:44 UTC on F-3318](https://logs.example/windfarm/t14), "gearbox oil pressure below minimum", after an earlier oil temperature warning (78 °C). The work order is WO-90551.
  wrong:
    - {kind: identifier, old: "F-3318", new: "F-3381"}

- request: 双十一当天的销售额是多少？
  read:
    - |
      Source: https://files.example/queries/singles-day
      | year | gmv_cny | orders | return_rate |
      |---|---|---|---|
      | 2025 | 28410000 | 96420 | 0.142 |
      | 2026 | 35760000 | 118305 | 0.118 |
  right: |
    2026 年当天销售额为 [3576 万元](https://files.example/queries/singles-day)，订单约 11.8 万笔；2025 年为 2841 万元。
  wrong:
    - {kind: figure, old: "3576 万", new: "3756 万"}

- request: What does the lease say about subletting?
  read:
    - |
      [m4020033] Warehouse lease › Assignment (dated 2024-06-01; in the contracts folder)
          The Tenant may sublet no more than one quarter of the floor area with the Landlord's prior written consent,
          which shall not be unreasonably withheld or delayed. The Landlord shall respond within 20 business days.
  right: |
    You can sublet [up to 25% of the floor area](m4020033) with prior written consent, “which shall not be unreasonably withheld or delayed”. The landlord has 20 business days to reply.
  wrong:
    - {kind: quotation, old: "shall not be unreasonably withheld or delayed", new: "may be withheld for any reason"}

- request: how much fuel did the vans use in august
  read:
    - |
      [m3060811] [2026-09-02 08:10 UTC] fleet-manager: August: vans 14,872 litres over 151,300 km. Trucks 39,410 litres.
      [m3060815] [2026-09-02 08:18 UTC] fleet-manager: July for vans was 16,050
  right: |
    [Just under 14,900 litres](m3060811) over 151,300 km. I make that 9.8 L per 100 km.
  wrong:
    - {kind: figure, old: "14,900", new: "15,900"}

- request: Qual lote foi recolhido?
  read:
    - |
      [m3070120] [2026-04-09 14:05 UTC] quality-lead: Vamos recolher o lote LT-260317 de granola. O rótulo não menciona a presença de castanhas. São 5.280 pacotes.
      [m3070126] [2026-04-09 14:22 UTC] warehouse-lead: o LT-260318 foi conferido e está correto
  right: |
    O lote de granola [LT-260317](m3070120), com 5.280 pacotes. Segundo a qualidade, "o rótulo não menciona a presença de castanhas".
  wrong:
    - {kind: identifier, old: "LT-260317", new: "LT-260318"}
    - {kind: quotation, old: "de castanhas", new: "de glúten"}

- request: When does the game patch go live on the east coast?
  read:
    - |
      [m3080550] [2026-11-09 16:00 UTC] live-ops: Patch 1.19.3 goes live Nov 12 at 18:00 UTC. Servers down for 150 minutes beforehand. Download is 6.4 GB.
      [m3080556] [2026-11-09 16:14 UTC] community-manager: patch notes post at 15:00 UTC
  right: |
    Patch 1.19.3 goes live at [1 pm ET on November 12](m3080550), after 2.5 hours of downtime. It's a 6.4 GB download.
  wrong:
    - {kind: figure, old: "2.5 hours", new: "1.5 hours"}

- request: What did reviewer 2 object to in our paper?
  read:
    - |
      Source: https://files.example/reviews-ms-5512.txt
      Manuscript MS-5512. Decision: major revision, due in 60 days.
      Reviewer 1: The writing is clear and the figures are helpful.
      Reviewer 2: The sample of 38 plots, while carefully chosen, is too small to support the claim about regional trends.
  right: |
    The sample size:

    > "The sample of 38 plots... is too small to support the claim about regional trends." ([reviews](https://files.example/reviews-ms-5512.txt))

    MS-5512 got a major revision, with 60 days to resubmit.
  wrong:
    - {kind: quotation, old: "too small to support", new: "too biased to justify"}

- request: 冷凍庫の温度異常はどのくらい続きましたか？
  read:
    - |
      Source: https://logs.example/coldstore/freezer-3
      alarm AL-7204 raised 2026-08-14 13:05 UTC
      peak temperature -9.5 C (limit -18 C)
      alarm cleared after 110 minutes
      pallets quarantined: 26
  right: |
    異常は[1時間50分](https://logs.example/coldstore/freezer-3)続き、最高で −9.5℃ まで上がりました（アラーム AL-7204）。パレット26枚が隔離されています。
  wrong:
    - {kind: figure, old: "1時間50分", new: "1時間10分"}
    - {kind: identifier, old: "AL-7204", new: "AL-7240"}

- request: Which stores had the best Saturday?
  read:
    - |
      Source: https://files.example/queries/saturday-sales
      | store | sales | footfall | conversion |
      |---|---|---|---|
      | Riverside | 48712.35 | 3104 | 0.2871 |
      | Old Town | 39480.1 | 3550 | 0.2107 |
      | Airport | 22065.9 | 5012 | 0.0944 |
  right: |
    Riverside led with [$48.7k and 29% conversion](https://files.example/queries/saturday-sales), followed by Old Town at $39.5k. The Airport store had the most visitors ([5,012](https://files.example/queries/saturday-sales)) but converted fewer than one in ten.
  wrong:
    - {kind: figure, old: "$39.5k", new: "$35.9k"}

- request: Was the water damage claim accepted?
  read:
    - |
      [m3090207] [2026-02-12 11:30 UTC] risk-manager: Insurer accepted CLM-778104 in part: £23,400 of the £31,000 we claimed. They say the shelving was "already at the end of its useful life".
      [m3090211] [2026-02-12 11:42 UTC] finance: the roof claim CLM-771950 is still open
  right: |
    Partly. On claim CLM-778104 the insurer accepted [£23,400 of £31,000](m3090207), saying the shelving was "already at the end of its useful life". That leaves us £7,600 short.
  wrong:
    - {kind: identifier, old: "CLM-778104", new: "CLM-771950"}
    - {kind: figure, old: "£23,400", new: "£24,300"}

- request: Hoeveel fietsen staan er in de werkplaats?
  read:
    - |
      [m3100045] [2026-05-05 06:40 UTC] workshop-lead: 214 of our 3,600 rental bikes are in the workshop, 130 of them waiting for brake pads. Parts order PO-66021 lands on May 13.
      [m3100049] [2026-05-05 06:55 UTC] ops: last month it was 175
  right: |
    Er staan [214 van de 3.600 fietsen](m3100045) in de werkplaats. Daarvan wachten er 130 op remblokken, die op 13 mei binnenkomen (PO-66021) [m3100045].
  wrong:
    - {kind: figure, old: "13 mei", new: "18 mei"}

- request: What's the late submission rule for the course?
  read:
    - |
      [m4030118] Course guide › Late work (dated 2026-08-20; in the faculty handbook)
          Late work loses five percent per day, for up to four days. After that it receives no marks.
          Extensions are granted only for circumstances outside the student's control.
  right: |
    Students lose [5% a day for up to 4 days](m4030118) and get zero after that. Extensions are "only for circumstances outside the student's control".
  wrong:
    - {kind: figure, old: "5% a day", new: "10% a day"}
    - {kind: quotation, old: "circumstances outside the student's control", new: "documented medical emergencies"}

- request: Why is the concrete pour postponed?
  read:
    - |
      [m3110630] [2026-01-13 06:05 UTC] site-manager: Level 3 pour is off. The engineer hasn't answered RFI-0284 on the rebar spacing and I won't pour on a verbal okay.
      [m3110636] [2026-01-13 06:30 UTC] planner: rebooked for Jan 19, 140 m3. RFI-0279 (stair core) came back yesterday
  right: |
    The rebar spacing question, [RFI-0284](m3110630), is unanswered, and the site manager said "I won't pour on a verbal okay". The 140 m³ pour is [rebooked for January 19](m3110636).
  wrong:
    - {kind: identifier, old: "RFI-0284", new: "RFI-0248"}

- request: इस साल गेहूँ की पैदावार कितनी रही?
  read:
    - |
      Source: https://files.example/queries/wheat-yield
      | season | hectares | tonnes | tonnes_per_ha |
      |---|---|---|---|
      | 2025 | 820 | 3362 | 4.1 |
      | 2026 | 860 | 3956 | 4.6 |
  right: |
    2026 में 860 हेक्टेयर से [3,956 टन](https://files.example/queries/wheat-yield) गेहूँ हुआ, यानी 4.6 टन प्रति हेक्टेयर। पिछले साल यह 4.1 था।
  wrong:
    - {kind: figure, old: "3,956", new: "3,596"}

- request: How are festival tickets selling?
  read:
    - |
      [m3120901] [2026-04-20 17:00 UTC] box-office: 11,480 weekend passes sold, capacity is 14,000. Day tickets 3,905. Camping is sold out.
      [m3120907] [2026-04-20 17:15 UTC] promoter: same point last year we had 9,720 weekend passes. Best presale we've ever had, and we haven't announced the headliner.
  right: |
    Very well: [11,480 weekend passes](m3120901), which I calculate is 82% of capacity, against [9,720 this time last year](m3120907). The promoter calls it the “best presale we’ve ever had”.
  wrong:
    - {kind: quotation, old: "best presale we’ve ever had", new: "fastest sellout we’ve ever seen"}

- request: Warum steht der Verpackungsroboter?
  read:
    - |
      [m3130212] [2026-03-03 05:48 UTC] shift-lead: Roboter 4 steht seit 05:20 UTC mit Fehler E-7741. Der Greifer verliert bei jedem dritten Karton das Vakuum.
      [m3130219] [2026-03-03 06:10 UTC] maintenance: Ersatzventil kommt um 11:00 UTC. Der E-7714 von gestern war nur die Lichtschranke.
  right: |
    Roboter 4 meldet [E-7741](m3130212): „Der Greifer verliert bei jedem dritten Karton das Vakuum.“ Das Ersatzventil kommt [um 12 Uhr MEZ](m3130219).
  wrong:
    - {kind: identifier, old: "E-7741", new: "E-7714"}

- request: What's the print run for the cookbook and what does it cost?
  read:
    - |
      Source: https://files.example/printer-quote.pdf
      Quote Q-20931, hardback, 288 pages
      5000 copies: 4.85 per copy
      8000 copies: 3.92 per copy
      Prices in USD. Lead time six weeks.
    - |
      [m3140066] [2026-06-15 13:20 UTC] publisher: let's go with 8,000
  right: |
    The publisher chose [8,000 copies](m3140066) at [$3.92 each](https://files.example/printer-quote.pdf), so $31,360 in total by my arithmetic. Lead time is 6 weeks (quote Q-20931).
  wrong:
    - {kind: figure, old: "$3.92", new: "$4.85"}

- request: What did the union say about the new rota?
  read:
    - |
      [m3150410] [2026-10-07 15:45 UTC] union-rep: Members can live with the earlier start, and most like the longer weekends, but back-to-back closing and opening shifts are a red line. We ballot on Oct 22.
      [m3150418] [2026-10-07 16:02 UTC] hr-lead: that affects 46 drivers
  right: |
    The rep [said](m3150410) "Members can live with the earlier start […] but back-to-back closing and opening shifts are a red line." A ballot follows on 22 October, and [46 drivers](m3150418) are affected.
  wrong:
    - {kind: quotation, old: "are a red line", new: "are grounds for a strike"}

- request: Quel est le taux d'occupation de l'hôtel en juillet ?
  read:
    - |
      Source: https://files.example/queries/occupancy
      | month | occupancy | avg_rate_eur |
      |---|---|---|
      | 2026-06 | 0.7833 | 164.2 |
      | 2026-07 | 0.9147 | 189.75 |
  right: |
    En juillet, le taux d'occupation a atteint [91,5 %](https://files.example/queries/occupancy), avec un prix moyen de 189,75 € (contre 78,3 % en juin).
  wrong:
    - {kind: figure, old: "189,75", new: "198,75"}

- request: Which change broke the sequencing pipeline?
  read:
    - |
      Source: https://git.example/genomics/commit/d41a7c90be5528f3a6e1
      commit d41a7c90be5528f3a6e1
      Switch the aligner to 0.7.19 and drop the legacy index
    - |
      [m3160150] [2026-07-28 09:12 UTC] bioinformatician: every run since d41a7c90 fails at alignment, 63 samples queued. Last good commit was 2f6e88b1. BIO-312
  right: |
    [`d41a7c9`](https://git.example/genomics/commit/d41a7c90be5528f3a6e1), which moved the aligner to 0.7.19 and dropped the legacy index. [63 samples are queued](m3160150). To undo it:

    ```sh
    git revert --no-edit d41a7c9
    git log -n 3 --oneline
    ```
  wrong:
    - {kind: identifier, old: "0.7.19", new: "0.7.17"}

- request: How long are callers waiting at the clinic?
  read:
    - |
      Source: https://files.example/queries/phone-waits
      | weekday | calls | avg_wait_seconds | abandoned |
      |---|---|---|---|
      | Monday | 642 | 390 | 0.215 |
      | Wednesday | 418 | 150 | 0.08 |
      | Friday | 371 | 120 | 0.062 |
  right: |
    Of the three days in the data, Monday is the worst, at [6.5 minutes on average, with 21.5% hanging up](https://files.example/queries/phone-waits). Wednesday averages 2.5 minutes and Friday 2.
  wrong:
    - {kind: figure, old: "6.5 minutes", new: "3.9 minutes"}

- request: ¿Por qué está retenido el envío en aduanas?
  read:
    - |
      [m3170322] [2026-09-14 10:05 UTC] customs-broker: Entry ENT-5509127 is on hold. Officer's note: "declared weight does not match the packing list". We declared 2,340 kg and the list says 2,430 kg.
      [m3170329] [2026-09-14 10:31 UTC] logistics: storage is $85 a day from Thursday
  right: |
    Por una diferencia de peso en la declaración ENT-5509127: declaramos [2.340 kg y la lista de empaque dice 2.430 kg](m3170322). La nota del agente dice “declared weight does not match the packing list”. Desde el jueves, el almacenaje cuesta [85 $ al día](m3170329).
  wrong:
    - {kind: identifier, old: "ENT-5509127", new: "ENT-5509217"}
    - {kind: quotation, old: "the packing list", new: "the commercial invoice"}

- request: What are the light limits for the loaned watercolours?
  read:
    - |
      [m4040071] Loan agreement LN-2026-18 › Display conditions (dated 2026-02-20; in the registrar's folder)
          Light must not exceed 50 lux. Relative humidity must stay between 45 and 55 percent.
          The works may be shown for no more than twelve weeks. Flash photography is prohibited at all times.
  right: |
    [50 lux at most](m4040071), for no more than 12 weeks, at 45–55% humidity. Also, "flash photography is prohibited at all times."
  wrong:
    - {kind: figure, old: "50 lux", new: "80 lux"}

- request: Give me the warehouse handover in brief.
  read:
    - |
      [m3180701] [2026-11-24 21:55 UTC] day-shift-lead: picked 9,840 orders, 615 carry over to nights
      [m3180703] [2026-11-24 21:57 UTC] day-shift-lead: dock 6 leveller is stuck, ticket FAC-2093. Do not force it with the forklift.
    - |
      [m3180710] [2026-11-24 22:04 UTC] transport: last trailer leaves 02:45 UTC, not 03:15 as printed
      [m3180712] [2026-11-24 22:06 UTC] maintenance: FAC-2071 (heater) is fixed
  right: |
    *Handover, Nov 24*
    • 9,840 orders picked, 615 carried over [m3180701]
    • Dock 6 leveller is stuck (FAC-2093): "Do not force it with the forklift" [m3180703]
    • Last trailer leaves at 2:45 am UTC [m3180710]
  wrong:
    - {kind: figure, old: "2:45 am", new: "3:15 am"}
    - {kind: identifier, old: "FAC-2093", new: "FAC-2039"}

- request: 供应商对交期怎么说？
  read:
    - |
      [m3190044] [2026-01-26 03:30 UTC] buyer: 供应商回复：“春节前无法安排生产，最早三月十日发货。” 订单 PO-31877，共 12,000 件。
      [m3190050] [2026-01-26 03:48 UTC] planner: 现有库存还能撑 35 天
  right: |
    供应商表示“春节前无法安排生产”，订单 PO-31877（1.2 万件）最早 [3 月 10 日](m3190044)发货。现有库存可维持 [35 天](m3190050)。
  wrong:
    - {kind: quotation, old: "无法安排生产", new: "原材料已经断货"}

- request: How much did the solar roof generate last quarter?
  read:
    - |
      Source: https://files.example/queries/solar-q3
      | quarter | generated_kwh | self_used_share | savings |
      |---|---|---|---|
      | 2026-Q2 | 128940 | 0.71 | 21408.6 |
      | 2026-Q3 | 142310 | 0.68 | 23177.45 |
  right: |
    In Q3 it generated [about 142 MWh](https://files.example/queries/solar-q3), of which we used 68% ourselves, saving roughly 23,200.
  wrong:
    - {kind: figure, old: "142 MWh", new: "124 MWh"}

- request: What's the style guide's position on anonymous sources?
  read:
    - |
      [m4050009] Editorial standards › Sourcing (dated 2025-10-12; in the newsroom handbook)
          Anonymity is a last resort, never a courtesy. An unnamed source's claim needs two independent confirmations,
          and one editor must know the source's identity.
  right: |
    > "Anonymity is a last resort, never a courtesy." [m4050009]

    A claim needs 2 independent confirmations, and an editor has to know who the source is.
  wrong:
    - {kind: quotation, old: "never a courtesy", new: "never a right"}

- request: Quantos animais foram adotados no mês passado?
  read:
    - |
      [m3200118] [2026-08-03 12:00 UTC] shelter-manager: July adoptions: sixty-two cats and forty-seven dogs. Average stay was 19 days.
      [m3200121] [2026-08-03 12:10 UTC] volunteer-lead: intake in July was 131
  right: |
    Em julho foram adotados [62 gatos e 47 cães](m3200118), o que soma 109 animais. A permanência média foi de 19 dias.
  wrong:
    - {kind: figure, old: "47 cães", new: "57 cães"}

- request: Why are the card terminals declining at the stadium?
  read:
    - |
      [m3210505] [2026-09-19 18:22 UTC] venue-it: 38 of 120 terminals show TRM-0962 since the update to 11.4.2. The ones still on 11.3.9 work.
      [m3210511] [2026-09-19 18:40 UTC] venue-it: vendor says "the update shipped with an expired certificate", case VS-48110
  right: |
    A bad update. [38 of the 120 terminals](m3210505) show `TRM-0962` since moving to 11.4.2, and the vendor says "the update shipped with an expired certificate" (case VS-48110) [m3210511]. An expired certificate would make a TLS 1.2 or 1.3 handshake fail.
  wrong:
    - {kind: identifier, old: "11.4.2", new: "11.2.4"}
    - {kind: quotation, old: "an expired certificate", new: "a corrupted keystore"}

- request: When's the grant report due and how much have we spent?
  read:
    - |
      [m4060140] Award letter GR-88213 › Reporting (dated 2025-07-01; in the grants folder)
          The award is $1,450,000 over three years. The interim report is due on 2026-10-15.
    - |
      Source: https://files.example/queries/grant-spend
      | grant | spent | committed |
      |---|---|---|
      | GR-88213 | 587320.4 | 96000 |
      | GR-87006 | 212775.0 | 14500 |
  right: |
    The interim report for GR-88213 is due on [Oct 15, 2026](m4060140). We've spent [$587k](https://files.example/queries/grant-spend) of the [$1.45M award](m4060140), with another $96k committed.
  wrong:
    - {kind: figure, old: "$587k", new: "$578k"}

- request: 新しい弁当の試食の評価はどうでしたか？
  read:
    - |
      [m3220233] [2026-02-09 04:15 UTC] product-planner: 試食会は84名が参加し、平均は5点満点で4.2点。一番多かった意見は「味は良いがご飯の量が少ない」でした。
      [m3220238] [2026-02-09 04:30 UTC] buyer: 前回の商品は3.7点でした
  right: |
    84名の平均は[5点満点中4.2点](m3220233)で、前回の[3.7点](m3220238)を上回りました。最も多かった意見は「味は良いがご飯の量が少ない」です。
  wrong:
    - {kind: quotation, old: "ご飯の量が少ない", new: "値段が高すぎる"}

- request: How long can a driver go without a break?
  read:
    - |
      [m4070022] Driver manual › Rest (dated 2026-01-15; in the fleet handbook)
          Take a 45-minute break after at most four and a half hours of driving. Daily driving is capped at nine hours.
          No delivery deadline justifies skipping a break.
  right: |
    [4.5 hours](m4070022), then a 45-minute break. The daily cap is 9 hours.
  wrong:
    - {kind: figure, old: "4.5 hours", new: "5.5 hours"}

- request: Is the render going to finish before the client review?
  read:
    - |
      Source: https://logs.example/renderfarm/job-77310
      job RJ-77310, shot 040
      frames done: 1728 / 2400
      estimated finish: 2026-05-29 11:20 UTC
    - |
      [m3230090] [2026-05-28 20:00 UTC] vfx-producer: client review is tomorrow 15:00 UTC. RJ-77288 was the old lighting, ignore it
  right: |
    It should. RJ-77310 has done [1,728 of 2,400 frames (72%)](https://logs.example/renderfarm/job-77310) and is expected to finish at 11:20 UTC on May 29, ahead of the [3 pm UTC review](m3230090).
  wrong:
    - {kind: identifier, old: "RJ-77310", new: "RJ-77288"}
    - {kind: figure, old: "11:20 UTC", new: "12:10 UTC"}

- request: Wat heeft de gemeente over het terras besloten?
  read:
    - |
      Source: https://gemeente.example/besluiten/terras
      Besluit VG-2026-0457. De vergunning wordt verleend voor maximaal 32 zitplaatsen.
      Het terras sluit om 22:30 uur. Versterkte muziek is op het terras niet toegestaan.
  right: |
    De vergunning (VG-2026-0457) is verleend voor [maximaal 32 zitplaatsen, tot 22.30 uur](https://gemeente.example/besluiten/terras). Let op: "Versterkte muziek is op het terras niet toegestaan."
  wrong:
    - {kind: quotation, old: "niet toegestaan", new: "alleen in het weekend toegestaan"}

- request: What's gym membership churn looking like?
  read:
    - |
      Source: https://files.example/queries/member-churn
      | plan | members | monthly_churn |
      |---|---|---|
      | monthly | 6218 | 0.0684 |
      | annual | 3977 | 0.0121 |
      | student | 1189 | 0.0933 |
  right: |
    Students leave fastest, at [9.3% a month](https://files.example/queries/member-churn) from about 1,200 members. Monthly plans lose [6.8%](https://files.example/queries/member-churn) and annual plans just 1.2%.
  wrong:
    - {kind: figure, old: "6.8%", new: "8.6%"}

- request: Did the helmet pass the drop test?
  read:
    - |
      Source: https://files.example/lab-report-tr-6630.pdf
      Test report TR-6630, sample revision C
      Peak acceleration: ambient 187 g, cold 221 g, hot 264 g. Limit 250 g.
      Conclusion: The sample does not meet the requirement after hot conditioning.
  right: |
    **No.** Revision C hit [264 g when hot, over the 250 g limit](https://files.example/lab-report-tr-6630.pdf). It passed ambient (187 g) and cold (221 g). Report TR-6630 concludes that it "does not meet the requirement after hot conditioning".
  wrong:
    - {kind: identifier, old: "TR-6630", new: "TR-6360"}

- request: Was kostet uns der neue Stromvertrag?
  read:
    - |
      [m3240310] [2026-10-20 09:10 UTC] procurement: New power contract: 0.2185 EUR/kWh, fixed for 24 months from January. We pay 0.2640 now. Annual use is 1,900,000 kWh.
      [m3240316] [2026-10-20 09:25 UTC] finance: the other bid was 0.2290
  right: |
    Ab Januar zahlen wir [21,85 Cent pro kWh statt 26,4 Cent](m3240310), fest für zwei Jahre. Bei 1,9 Mio. kWh ergibt das nach meiner Rechnung 415.150 € im Jahr.
  wrong:
    - {kind: figure, old: "21,85 Cent", new: "22,90 Cent"}

- request: Why was the morning ferry cancelled?
  read:
    - |
      [m3250021] [2026-12-08 05:10 UTC] harbour-ops: Sailing FX-204 is cancelled. Gusts of 52 knots at the berth; the master says it is safe to sail but not safe to dock.
      [m3250026] [2026-12-08 05:32 UTC] passenger-desk: 286 passengers moved to FX-208 at 13:40 UTC
  right: |
    Wind. Gusts reached [52 knots](m3250021), and the master judged it "safe to sail but not safe to dock". Passengers (286) were moved to [FX-208 at 1:40 pm UTC](m3250026).
  wrong:
    - {kind: quotation, old: "safe to sail but not safe to dock", new: "too rough to leave the harbour"}
    - {kind: identifier, old: "FX-208", new: "FX-280"}

- request: Qu'a dit la traductrice sur le manuel ?
  read:
    - |
      [m3260145] [2026-03-12 14:20 UTC] translator: Le manuel fait 48 500 mots. Je peux livrer le 9 avril, à condition que le texte source ne change plus.
      [m3260150] [2026-03-12 14:38 UTC] docs-lead: on fige la version 6.2.1 ce soir
  right: |
    Elle peut livrer les 48 500 mots [le 9 avril](m3260145), « à condition que le texte source ne change plus ». La version [6.2.1](m3260150) devait être figée le soir même.
  wrong:
    - {kind: quotation, old: "le texte source ne change plus", new: "le glossaire soit validé"}

- request: How much water are we losing in the east district?
  read:
    - |
      Source: https://files.example/queries/water-balance
      | district | supplied_m3 | billed_m3 | loss_share |
      |---|---|---|---|
      | east | 2140500 | 1641760 | 0.233 |
      | west | 1876200 | 1662310 | 0.114 |
    - |
      [m3270400] [2026-06-03 07:30 UTC] network-engineer: acoustic survey found seventeen leaks in east, repairs under WO-12866
  right: |
    East loses [23.3% of the 2.14 million m³ supplied](https://files.example/queries/water-balance), about double the west's rate. A survey found [17 leaks](m3270400), to be repaired under WO-12866.
  wrong:
    - {kind: figure, old: "17 leaks", new: "seventy leaks"}

- request: What did the mystery shopper think of the bookshop?
  read:
    - |
      Source: https://files.example/mystery-shop-october.txt
      Visit MSV-1042, 2026-10-17. Overall 7.5 out of 10. Queue time 9 minutes.
      Comment: Staff clearly love books and gave a spot-on recommendation, but nobody mentioned the loyalty card.
  right: |
    They gave it [7.5/10](https://files.example/mystery-shop-october.txt) on 17 October and queued for nine minutes. Their comment: “Staff clearly love books … but nobody mentioned the loyalty card.”
  wrong:
    - {kind: quotation, old: "mentioned the loyalty card", new: "offered to help at the door"}
    - {kind: figure, old: "nine minutes", new: "twelve minutes"}

- request: ¿Cuándo es el próximo contacto con el satélite?
  read:
    - |
      Source: https://files.example/pass-schedule.txt
      pass PS-20871: 2026-07-09 14:26 UTC, duration 540 s, max elevation 61 deg
      pass PS-20872: 2026-07-09 16:03 UTC, duration 310 s, max elevation 18 deg
    - |
      [m3280012] [2026-07-09 12:00 UTC] flight-ops: we upload flight software 3.2.11 on the next pass
  right: |
    El pase PS-20871 empieza el [9 de julio a las 16:26, hora de Madrid](https://files.example/pass-schedule.txt) (14:26 UTC) y dura 9 minutos. En él se cargará el software [3.2.11](m3280012).
  wrong:
    - {kind: figure, old: "9 minutos", new: "5 minutos"}
    - {kind: identifier, old: "3.2.11", new: "3.2.1"}
# Fictional, model-written cases: logistics, manufacturing, labs, marketing, legal, retail, media and data topics.
- request: When does the container from Busan get in?
  read:
    - |
      [m3010101] [2026-04-06 08:12 UTC] freight-coordinator: container TGHU4482917 (Busan) rolled to the next vessel. New ETA Rotterdam 2026-05-14, was 2026-05-05
      [m3010104] [2026-04-06 08:30 UTC] freight-coordinator: the Ningbo box MSKU7731206 is still on for May 8
      [m3010109] [2026-04-06 09:02 UTC] customs-broker: allow 3 working days for clearance on either
  right: |
    It's now due in Rotterdam on [May 14](m3010101), nine days later than planned, because `TGHU4482917` was rolled to the next vessel. Allow another [3 working days for customs](m3010109).
  wrong:
    - {kind: identifier, old: "TGHU4482917", new: "TGHU4489217"}

- request: what was scrap on line 2 last week
  read:
    - |
      Source: https://mes.example.com/reports/scrap-w15
      | line | units_started | units_scrapped | top_reason |
      |---|---|---|---|
      | 1 | 22140 | 310 | flash |
      | 2 | 18650 | 709 | short shot |
      | 3 | 20480 | 266 | colour streak |
  right: |
    Line 2 scrapped [709 of 18,650 units](https://mes.example.com/reports/scrap-w15), about 3.8%, with short shots as the top reason. That's well above lines 1 and 3 (1.4% and 1.3%).
  wrong:
    - {kind: figure, old: "709 of", new: "790 of"}

- request: Can we get out of the print vendor contract early?
  read:
    - |
      [m3020210] Print services agreement › 11. Termination (dated 2025-06-12; in the handbook)
          Either party may terminate for convenience upon ninety (90) days' prior written notice.
          If Customer terminates before the second anniversary, Customer shall pay an early exit fee
          equal to 15% of the remaining committed spend.
      [m3020211] Print services agreement › 12. Breach (dated 2025-06-12; in the handbook)
          A material breach not cured within twenty (20) days permits immediate termination.
  right: |
    Yes. Section 11 says:

    > Either party may terminate for convenience upon ninety (90) days' prior written notice.

    Leaving before the second anniversary costs [15% of the remaining committed spend](m3020210). If the vendor is in material breach and doesn't fix it [within 20 days](m3020211), you can terminate immediately.
  wrong:
    - {kind: quotation, old: "terminate for convenience upon", new: "terminate without penalty upon"}
    - {kind: figure, old: "15% of", new: "25% of"}

- request: ¿Cómo le fue al boletín de abril?
  read:
    - |
      [m3030301] [2026-04-17 10:05 UTC] email-marketer: April newsletter final: 48,210 delivered, open rate 37.46%, 1,592 clicks, 88 unsubscribes
      [m3030305] [2026-04-17 10:11 UTC] marketing-lead: nice, March was 33.1% opens and 1,304 clicks
      [m3030308] [2026-04-17 10:20 UTC] designer: the new header goes in with the May one
  right: |
    Mejor que el de marzo. Se entregaron [48.210 correos, con un 37,5 % de aperturas y 1.592 clics](m3030301), y hubo 88 bajas. La tasa de apertura subió unos 4,4 puntos frente al [33,1 % de marzo](m3030305).
  wrong:
    - {kind: figure, old: "1.592 clics", new: "1.529 clics"}

- request: What happened with the lab freezer over the weekend?
  read:
    - |
      Source: https://monitor.example.org/units/ULT-07/log
      2026-02-14T02:10:00Z ULT-07 temp=-79.6C status=OK
      2026-02-14T03:25:00Z ULT-07 temp=-69.8C status=ALARM msg="stage two compressor not responding"
      2026-02-14T05:40:00Z ULT-07 temp=-58.3C status=ALARM peak=true
      2026-02-14T07:55:00Z ULT-07 temp=-75.2C status=OK msg="alarm cleared"
    - |
      [m3040402] [2026-02-16 08:15 UTC] lab-manager: samples from ULT-07 are in ULT-03 until the service visit
  right: |
    ULT-07 went into alarm at 03:25 UTC on Saturday with "stage two compressor not responding" and [warmed to −58.3 °C](https://monitor.example.org/units/ULT-07/log). The alarm cleared four and a half hours later. The samples are [in ULT-03 until it is serviced](m3040402).
  wrong:
    - {kind: figure, old: "58.3", new: "53.8"}
    - {kind: quotation, old: "stage two compressor not responding", new: "condenser fan has stopped running"}

- request: Which dbt model builds the retention dashboard and how do I run just that one?
  read:
    - |
      Source: https://git.example.com/data/warehouse/blob/main/models/exposures.yml
      exposures:
        - name: retention_dashboard
          type: dashboard
          depends_on:
            - ref('fct_cohort_retention_weekly')
        - name: funnel_dashboard
          type: dashboard
          depends_on:
            - ref('fct_signup_funnel')
  right: |
    It reads from [`fct_cohort_retention_weekly`](https://git.example.com/data/warehouse/blob/main/models/exposures.yml). To build it together with its upstream models:

    ```bash
    dbt build --select +exposure:retention_dashboard
    ```

    Add `--full-refresh` if an incremental model needs rebuilding from scratch.
  wrong:
    - {kind: identifier, old: "fct_cohort_retention_weekly", new: "fct_user_retention_weekly"}

- request: Quel est le budget du stand pour le salon de Lyon ?
  read:
    - |
      [m3050501] [2026-01-20 13:00 UTC] responsable-événements: Lyon validé : emplacement 14 400 €, construction du stand 9 750 €, transport 1 850 €
      [m3050503] [2026-01-20 13:06 UTC] contrôleur-de-gestion: ok, à imputer sur EVT-26-031. Lille nous avait coûté 21 300 € l'an dernier
  right: |
    Le budget validé est de **26 000 €** au total :

    - emplacement : [14 400 €](m3050501)
    - construction : [9 750 €](m3050501)
    - transport : [1 850 €](m3050501)

    Le code d'imputation est [EVT-26-031](m3050503).
  wrong:
    - {kind: figure, old: "9 750 €", new: "9 570 €"}
    - {kind: identifier, old: "EVT-26-031", new: "EVT-26-013"}

- request: Why did Apple reject the build?
  read:
    - |
      [m3060601] [2026-03-10 16:44 UTC] ios-dev: 5.12.0 (build 2287) rejected under guideline 5.1.1. Reviewer note: "The app supports account creation but does not include an option to initiate account deletion."
      [m3060604] [2026-03-10 16:58 UTC] product-manager: it exists, it's just hidden for guest-upgraded accounts. MOB-3318
      [m3060607] [2026-03-10 17:20 UTC] android-dev: Play approved 5.12.0 this morning fwiw
  right: |
    Build 2287 was rejected under guideline 5.1.1 because the app "does not include an option to initiate account deletion" [m3060601]. The option does exist, but it's hidden for accounts upgraded from guest. That's tracked in [MOB-3318](m3060604).
  wrong:
    - {kind: quotation, old: "does not include an option to initiate account deletion", new: "does not allow users to permanently erase their data"}

- request: How heavy can a pallet be on the top rack? In pounds please.
  read:
    - |
      [m3070710] Warehouse safety › Racking limits (dated 2025-11-03; in the handbook)
          Floor positions: 1,200 kg per pallet. Levels 1-3: 900 kg. Top level: 650 kg.
          Loads on the top level must be wrapped and may not overhang by more than 50 mm.
  right: |
    About [1,433 lb (650 kg)](m3070710) per pallet. It also has to be wrapped, with no more than 50 mm (roughly 2 in) of overhang.
  wrong:
    - {kind: figure, old: "1,433 lb (650 kg)", new: "1,653 lb (750 kg)"}

- request: 先週の渋谷店の売上は？
  read:
    - |
      Source: https://bi.example.com/q/store-week-12
      | store | sales_jpy | transactions |
      |---|---|---|
      | Shibuya | 8426000 | 2315 |
      | Umeda | 6918000 | 2044 |
      | Tenjin | 4173000 | 1287 |
  right: |
    先週の渋谷店の売上は[842.6万円、取引件数は2,315件](https://bi.example.com/q/store-week-12)でした。客単価は約3,640円で、売上は3店舗中トップです。
  wrong:
    - {kind: figure, old: "842.6万円", new: "824.6万円"}

- request: When does the press embargo lift? I'm in New York.
  read:
    - |
      [m3080801] [2026-06-02 09:10 UTC] pr-lead: embargo lifts June 9 at 13:00 UTC. No social posts before then, not even teasers
      [m3080803] [2026-06-02 09:14 UTC] social-manager: our own posts are queued for 13:30
      [m3080806] [2026-06-02 09:40 UTC] pr-lead: analyst pre-brief is June 5, 15:00 UTC
  right: |
    [Tuesday, June 9 at 9:00 am ET](m3080801) (13:00 UTC). The PR lead asked for "no social posts before then, not even teasers".
  wrong:
    - {kind: quotation, old: "not even teasers", new: "unless legal signs off"}

- request: Summarise the results of the pricing page experiment
  read:
    - |
      Source: https://experiments.example.com/exp/pricing-annual-default
      key: pricing_annual_default
      | arm | visitors | conversions | rate |
      |---|---|---|---|
      | control | 41880 | 1298 | 0.03099 |
      | treatment | 42015 | 1471 | 0.03501 |
      p_value: 0.0011
    - |
      [m3090902] [2026-02-24 11:30 UTC] analyst: I'd ship it, but we haven't seen a full refund window yet
      [m3090905] [2026-02-24 11:42 UTC] growth-pm: the banner test last month was flat at 2.9%
  right: |
    The treatment won:

    | Arm | Visitors | Conversion |
    |---|---|---|
    | Control | 41,880 | [3.10%](https://experiments.example.com/exp/pricing-annual-default) |
    | Treatment | 42,015 | [3.50%](https://experiments.example.com/exp/pricing-annual-default) |

    That's a relative lift of about 13% (p ≈ 0.001, well under the usual 0.05). The analyst would ship it but notes "we haven't seen a full refund window yet" [m3090902].
  wrong:
    - {kind: figure, old: "3.50%", new: "3.80%"}

- request: Welche Charge ist vom Rückruf betroffen?
  read:
    - |
      [m3101001] [2026-05-11 06:45 UTC] qualitätsleitung: Rückruf Haferriegel Kakao, Charge L26-0418B, 12.960 Stück ausgeliefert. Grund: Spuren von Erdnuss nicht deklariert
      [m3101004] [2026-05-11 07:02 UTC] schichtleitung: L26-0418A lief vor der Umrüstung und ist sauber, 15.120 Stück
  right: |
    Betroffen ist die Charge [L26-0418B](m3101001) des Haferriegels Kakao, von der [12.960 Stück](m3101001) ausgeliefert wurden. Als Grund nennt die Qualitätsleitung „Spuren von Erdnuss nicht deklariert“. Die A-Charge ist [nicht betroffen](m3101004).
  wrong:
    - {kind: identifier, old: "L26-0418B", new: "L26-0481B"}
    - {kind: figure, old: "12.960 Stück", new: "15.120 Stück"}

- request: How much of the literacy grant is left?
  read:
    - |
      [m3111101] [2026-03-31 15:20 UTC] grants-officer: literacy grant: award $240,000, spent to date $163,450. Period ends Sept 30
      [m3111103] [2026-03-31 15:26 UTC] program-director: the nutrition grant has about $52k left, different funder though
  right: |
    **$76,550.** We've spent [$163,450 of the $240,000 award](m3111101) (68%), and the grant period ends September 30.
  wrong:
    - {kind: figure, old: "$163,450", new: "$136,450"}

- request: What loudness do we deliver podcast episodes at?
  read:
    - |
      [m3121210] Audio production › Delivery spec (dated 2025-09-18; in the handbook)
          Stereo episodes are mastered to -16 LUFS integrated with true peak no higher than -1.5 dBTP.
          Export MP3 at 128 kbps, 44100 Hz. Use the preset pod_master_v4.
      [m3121211] Audio production › Radio syndication (dated 2025-09-18; in the handbook)
          Radio copies are -23 LUFS, WAV.
  right: |
    [-16 LUFS integrated, with true peak at most -1.5 dBTP](m3121210), exported as a 128 kbps MP3 at 44.1 kHz with the `pod_master_v4` preset.

    To measure a file yourself:

    ```bash
    ffmpeg -i episode.mp3 -af ebur128=peak=true -f null -
    ```
  wrong:
    - {kind: figure, old: "-16 LUFS", new: "-14 LUFS"}
    - {kind: identifier, old: "pod_master_v4", new: "podcast_master_v4"}

- request: O que os entrevistados disseram sobre o cadastro?
  read:
    - |
      [m3131310] Pesquisa de cadastro › Achados (dated 2026-02-09; in the handbook)
          Foram 14 entrevistas. Nove participantes travaram no envio do documento.
          P6: "Eu não sabia se a foto tinha sido enviada ou não."
          P11: "Achei rápido, mas pediram meu endereço duas vezes."
  right: |
    [9 dos 14 participantes](m3131310) travaram no envio do documento. Um deles comentou:

    > Eu não sabia se a foto tinha sido enviada ou não.

    Outra pessoa achou o processo rápido, mas observou: "pediram meu endereço duas vezes" [m3131310].
  wrong:
    - {kind: quotation, old: "se a foto tinha sido enviada ou não", new: "qual documento eu precisava mandar"}

- request: which commit fixed the battery drain in the sensor firmware
  read:
    - |
      Source: https://git.example.com/hw/sensor-fw/commits/main
      commit 7be41c9d02af  2026-01-27  Power down the radio between advertisements
          Sleep current drops from 182 uA to 11 uA.
      commit e03a77f1b5c4  2026-01-26  Raise the low battery threshold to 2.4 V
      commit 19cd5ae86f30  2026-01-22  Debounce the reed switch
  right: |
    [`7be41c9`](https://git.example.com/hw/sensor-fw/commits/main) from January 27, "Power down the radio between advertisements". It cut sleep current from 182 µA to 11 µA.
  wrong:
    - {kind: identifier, old: "7be41c9", new: "7be14c9"}

- request: How are the solar arrays doing this month?
  read:
    - |
      Source: https://energy.example.net/sites/monthly?m=2026-05
      | site | produced_kwh | forecast_kwh |
      |---|---|---|
      | Quarry Field | 412870 | 405000 |
      | Depot Roof | 61340 | 78500 |
    - |
      [m3141402] [2026-05-29 12:18 UTC] field-tech: Depot Roof inverter INV-04 has been off for 12 days waiting on a fan
      [m3141405] [2026-05-29 12:25 UTC] asset-manager: panel washing at Quarry is booked for June
  right: |
    - **Quarry Field:** [412.9 MWh](https://energy.example.net/sites/monthly?m=2026-05), about 2% above forecast.
    - **Depot Roof:** [61.3 MWh against a forecast of 78.5](https://energy.example.net/sites/monthly?m=2026-05), 22% short. Inverter INV-04 has been [off for 12 days](m3141402) waiting on a fan.
  wrong:
    - {kind: figure, old: "61.3 MWh", new: "63.1 MWh"}

- request: Are we allowed to put the logo on a photo?
  read:
    - |
      [m3151510] Brand guide › Logo (dated 2025-10-01; in the handbook)
          On photography, use the white logo and place it over a calm area of the image.
          Never add a drop shadow or outline to improve contrast. Minimum width is 96 px on screen
          and 25 mm in print. The master file is logo_white_rgb.svg.
  right: |
    Yes, use the white version (`logo_white_rgb.svg`) and "place it over a calm area of the image" [m3151510]. Don't add a shadow or outline, and keep it [at least 96 px wide, or 25 mm in print](m3151510).
  wrong:
    - {kind: quotation, old: "over a calm area of the image", new: "in the top left corner of the image"}

- request: Hoeveel bestelbussen moeten dit kwartaal naar de APK?
  read:
    - |
      [m3161601] [2026-04-01 07:30 UTC] wagenparkbeheerder: Q2: 17 van de 64 bussen moeten naar de APK, € 58,50 per keuring
      [m3161604] [2026-04-01 07:41 UTC] planner: in Q1 waren het er 23, toen kwamen we bussen tekort
  right: |
    Dit kwartaal zijn het er [17 van de 64](m3161601). Bij € 58,50 per keuring komt dat op € 994,50.
  wrong:
    - {kind: figure, old: "17 van de 64", new: "23 van de 64"}

- request: Where is enrolment for the sleep study?
  read:
    - |
      Source: https://ctms.example.org/studies/SLP-204/enrolment
      | site | screened | randomised | target |
      |---|---|---|---|
      | North | 141 | 86 | 100 |
      | Harbour | 97 | 52 | 100 |
      | Valley | 63 | 39 | 60 |
    - |
      [m3171702] [2026-03-19 14:03 UTC] study-coordinator: Harbour is slow because their sleep lab only has two beds on weeknights
  right: |
    SLP-204 has randomised [177 of its 260 target](https://ctms.example.org/studies/SLP-204/enrolment), or 68%. North is at 86/100, Valley at 39/60 and Harbour at 52/100. The coordinator says Harbour's "sleep lab only has two beds on weeknights" [m3171702].
  wrong:
    - {kind: figure, old: "177 of", new: "187 of"}

- request: What did the accessibility audit flag as blockers?
  read:
    - |
      Source: https://docs.example.com/audits/a11y-2026-q1.txt
      A11Y-112 BLOCKER Date picker traps keyboard focus (WCAG 2.1.2)
      A11Y-117 BLOCKER Placeholder text contrast is 2.7:1 (WCAG 1.4.3)
      A11Y-120 MINOR Decorative icons are announced by screen readers
      A11Y-123 MINOR Heading levels skip on the help page
  right: |
    Two things:

    1. **A11Y-112**: the [date picker traps keyboard focus](https://docs.example.com/audits/a11y-2026-q1.txt).
    2. **A11Y-117**: placeholder text has a [contrast of 2.7:1](https://docs.example.com/audits/a11y-2026-q1.txt). WCAG AA requires 4.5:1 for normal text.

    The other two findings are minor.
  wrong:
    - {kind: identifier, old: "A11Y-117", new: "A11Y-171"}
    - {kind: figure, old: "2.7:1", new: "2.2:1"}

- request: Quante camere abbiamo libere per il ponte del 2 giugno?
  read:
    - |
      [m3181801] [2026-05-18 09:00 UTC] revenue-manager: ponte del 2 giugno: vendute 131 camere su 148, tariffa media 212,40 €
      [m3181803] [2026-05-18 09:07 UTC] reception: a Pasqua eravamo a 189 € di media
      [m3181806] [2026-05-18 09:15 UTC] direzione: niente sconti sulle ultime camere, nemmeno per i gruppi
  right: |
    Ne restano **17**: ne abbiamo vendute [131 su 148, a una tariffa media di 212,40 €](m3181801), con un'occupazione dell'88,5%. La direzione ha scritto: «niente sconti sulle ultime camere, nemmeno per i gruppi» [m3181806].
  wrong:
    - {kind: figure, old: "212,40 €", new: "221,40 €"}
    - {kind: quotation, old: "nemmeno per i gruppi", new: "tranne che per i clienti abituali"}

- request: Why did the concrete pour get pushed?
  read:
    - |
      [m3191901] [2026-01-13 06:20 UTC] site-manager: level 3 pour is off today. Inspector's words: "rebar cover is short along the east edge". He measured 28 mm, drawing S-304 calls for 40
      [m3191905] [2026-01-13 08:45 UTC] site-manager: rebooked for Friday Jan 16, 118 m3
      [m3191907] [2026-01-13 09:00 UTC] scheduler: level 2 was 104 m3 and took six hours, for planning
  right: |
    The inspector found that "rebar cover is short along the east edge": [28 mm, where drawing S-304 requires 40 mm](m3191901). The 118 m³ pour is [rebooked for Friday, January 16](m3191905).
  wrong:
    - {kind: identifier, old: "S-304", new: "S-340"}

- request: Write me a query for members whose library holds expired this week
  read:
    - |
      Source: https://git.example.org/library/catalog/blob/main/schema.sql
      CREATE TABLE members (id bigint PRIMARY KEY, card_no text, email text);
      CREATE TABLE item_holds (
        id bigint PRIMARY KEY,
        member_id bigint REFERENCES members,
        pickup_deadline timestamptz,
        collected_at timestamptz
      );
  right: |
    Holds are in `item_holds`, and the expiry column is [`pickup_deadline`](https://git.example.org/library/catalog/blob/main/schema.sql).

    ```sql
    SELECT m.card_no, count(*) AS expired_holds
    FROM item_holds h
    JOIN members m ON m.id = h.member_id
    WHERE h.collected_at IS NULL
      AND h.pickup_deadline BETWEEN date_trunc('week', now()) AND now()
    GROUP BY 1
    ORDER BY 2 DESC
    LIMIT 200;
    ```
  wrong:
    - {kind: identifier, old: "`pickup_deadline`", new: "`pickup_expires_at`"}

- request: What's our D7 retention since the new tutorial?
  read:
    - |
      [m3202001] [2026-04-22 17:12 UTC] game-analyst: cohorts since the new tutorial: D1 0.438, D7 0.192, n=58,304 installs
      [m3202002] [2026-04-22 17:13 UTC] game-analyst: old tutorial: D1 0.401, D7 0.168
      [m3202006] [2026-04-22 17:30 UTC] producer: publisher wants D7 at 22% before they scale spend
  right: |
    D7 is [19.2%](m3202001) across roughly 58k installs, up from [16.8%](m3202002). That's still 2.8 points short of the [publisher's 22% bar](m3202006).
  wrong:
    - {kind: figure, old: "19.2%", new: "19.7%"}

- request: Jaki jest limit na zakupy bez przetargu?
  read:
    - |
      [m3212110] Procurement › Thresholds (dated 2026-01-05; in the handbook)
          Purchases up to PLN 20,000 net need one quote. From PLN 20,001 to PLN 85,000, collect three quotes.
          Anything above goes to tender, requested on form ZP-07.
  right: |
    Bez przetargu można kupować [do 85 000 zł netto](m3212110). Do 20 tys. zł wystarczy jedna oferta, powyżej potrzebne są trzy. Przetarg zgłasza się na formularzu ZP-07.
  wrong:
    - {kind: figure, old: "85 000 zł", new: "80 000 zł"}

- request: What did the board say about opening a second bakery?
  read:
    - |
      Source: https://docs.example.com/board/minutes-2026-02.txt
      Item 4. Second site. The board supports the expansion in principle but will not commit capital until the
      first site has been profitable for three consecutive quarters. Vote: 5 for, 2 against.
      Item 5. Oven replacement approved at GBP 38,000. Vote unanimous.
  right: |
    A conditional yes, by 5 votes to 2. From the [February minutes](https://docs.example.com/board/minutes-2026-02.txt):

    > The board supports the expansion in principle but will not commit capital until the first site has been profitable for three consecutive quarters.
  wrong:
    - {kind: quotation, old: "will not commit capital until", new: "will not sign a lease until"}

- request: How long did the render take and what failed?
  read:
    - |
      Source: https://farm.example.com/jobs/88412/log
      job 88412 shot=sq040_sh0170 frames=1001-1240
      frame 1133 FAILED: texture not found: cliff_albedo_v12.tx
      frame 1134 FAILED: texture not found: cliff_albedo_v12.tx
      finished ok=238 failed=2 wall_seconds=20520 peak_mem_gb=54.6
  right: |
    The job ran for [5 h 42 min](https://farm.example.com/jobs/88412/log). Of 240 frames, two failed (1133 and 1134), both because `cliff_albedo_v12.tx` couldn't be found.
  wrong:
    - {kind: figure, old: "5 h 42 min", new: "5 h 24 min"}
    - {kind: identifier, old: "cliff_albedo_v12.tx", new: "cliff_diffuse_v12.tx"}

- request: 这批货的验货结果怎么样？
  read:
    - |
      [m3222201] [2026-03-12 03:15 UTC] 质检员: 订单 PO-771204 抽检 315 件，主要缺陷 18 件，允收上限 14 件，判定不合格。主要问题是拉链缝线不牢
      [m3222204] [2026-03-12 03:40 UTC] 采购经理: 工厂同意免费返工，3月20日复检
      [m3222208] [2026-03-12 04:02 UTC] 质检员: 上一批 PO-770988 只有 6 件缺陷
  right: |
    **不合格。** 订单 PO-771204 [抽检315件，发现主要缺陷18件](m3222201)，超过14件的允收上限，主要问题是“拉链缝线不牢”。工厂将免费返工，[3月20日复检](m3222204)。
  wrong:
    - {kind: figure, old: "主要缺陷18件", new: "主要缺陷28件"}
    - {kind: identifier, old: "PO-771204", new: "PO-771024"}

- request: Does our insurance cover the flooded stockroom?
  read:
    - |
      [m3232310] Property policy summary › Water damage (dated 2025-12-01; in the handbook)
          Sudden and accidental discharge from plumbing is covered up to $350,000, with a $7,500 deductible.
          Surface water entering from outside the building is excluded.
    - |
      [m3232321] [2026-02-03 07:55 UTC] store-manager: burst pipe above the stockroom. Rough count is $31,200 of stock ruined
      [m3232324] [2026-02-03 08:10 UTC] finance-lead: the window claim last year had a $2,500 deductible
  right: |
    It should. The cause was a [burst pipe](m3232321), and the policy covers "sudden and accidental discharge from plumbing" [up to $350K, with a $7,500 deductible](m3232310). On the rough $31,200 loss, you'd recover about $23,700.
  wrong:
    - {kind: figure, old: "$7,500 deductible", new: "$2,500 deductible"}

- request: Why did organic traffic fall?
  read:
    - |
      [m3242401] [2026-05-06 10:22 UTC] seo-specialist: organic sessions went from 214k to 167k week on week. The recipe pages shipped with a noindex tag left over from staging
      [m3242403] [2026-05-06 10:35 UTC] web-dev: my bad, ROBOTS_BLOCK_ALL was still true in the prod env. fixed now
      [m3242409] [2026-05-06 11:01 UTC] paid-media: paid is steady at 92k
  right: |
    The recipe pages went live with "a noindex tag left over from staging", and weekly sessions fell 22%, [from 214,000 to 167,000](m3242401). The cause was [`ROBOTS_BLOCK_ALL`](m3242403) still being on in production, which is fixed. Recrawling typically takes 1–3 weeks, so expect a gradual recovery.
  wrong:
    - {kind: identifier, old: "ROBOTS_BLOCK_ALL", new: "ROBOTS_NOINDEX_ALL"}

- request: what temp does the walk-in need to be at
  read:
    - |
      [m3252510] Kitchen manual › Cold storage (dated 2025-08-20; in the handbook)
          Keep the walk-in at or below 38°F and the freezer at or below 0°F. Log both every four hours.
          If in doubt, throw it out and tell the chef on duty.
  right: |
    [38°F (about 3°C) or colder](m3252510), logged every 4 hours.
  wrong:
    - {kind: figure, old: "38°F (about 3°C)", new: "41°F (about 5°C)"}

- request: Was hat der Betriebsrat zum neuen Schichtmodell gesagt?
  read:
    - |
      [m3262601] [2026-02-18 14:30 UTC] betriebsrat: Wir stimmen einem Pilotversuch zu, sofern die Teilnahme freiwillig bleibt. Laufzeit sechs Monate, höchstens 45 Beschäftigte
      [m3262604] [2026-02-18 14:52 UTC] werkleitung: wir hatten 80 vorgeschlagen, können aber damit leben
  right: |
    Er stimmt unter einer Bedingung zu:

    > Wir stimmen einem Pilotversuch zu, sofern die Teilnahme freiwillig bleibt.

    Der Pilot läuft [6 Monate mit höchstens 45 Beschäftigten](m3262601).
  wrong:
    - {kind: quotation, old: "die Teilnahme freiwillig bleibt", new: "die Zuschläge unverändert bleiben"}

- request: Compare the three packaging quotes for 50k boxes
  read:
    - |
      [m3272701] [2026-03-02 09:10 UTC] buyer: supplier A: $0.84/box, 21 days, no tooling charge
      [m3272702] [2026-03-02 09:11 UTC] buyer: supplier B: $0.77/box, 35 days, $2,400 tooling
    - |
      [m3272715] [2026-03-03 15:40 UTC] buyer: supplier C finally answered: $0.91/box, 10 days, no tooling
      [m3272718] [2026-03-03 15:55 UTC] ops-lead: we pay $0.88 today
  right: |
    | Supplier | Per box | Tooling | Total for 50,000 | Lead time |
    |---|---|---|---|---|
    | A | [$0.84](m3272701) | none | $42,000 | 3 weeks |
    | B | [$0.77](m3272702) | $2,400 | $40,900 | 5 weeks |
    | C | [$0.91](m3272715) | none | $45,500 | 10 days |

    B is cheapest, by $1,100, but takes two weeks longer than A.
  wrong:
    - {kind: figure, old: "$0.91", new: "$0.88"}

- request: Which checkpoint should I use for the defect classifier?
  read:
    - |
      Source: https://ml.example.com/runs/defect-cls/summary
      | checkpoint | val_f1 | val_recall | latency_ms |
      |---|---|---|---|
      | ckpt_epoch18 | 0.9127 | 0.884 | 23 |
      | ckpt_epoch24 | 0.9342 | 0.921 | 23 |
      | ckpt_epoch30 | 0.9218 | 0.897 | 23 |
    - |
      [m3282802] [2026-04-09 13:14 UTC] ml-engineer: it starts memorising the night shift images after epoch 25 or so
  right: |
    Use `ckpt_epoch24`. It has the best validation scores, with [F1 of 0.93 and recall of 92.1%](https://ml.example.com/runs/defect-cls/summary). Later on, the model "starts memorising the night shift images" [m3282802].
  wrong:
    - {kind: identifier, old: "ckpt_epoch24", new: "ckpt_epoch25"}

- request: ¿A qué hora es el seminario web en hora de Ciudad de México?
  read:
    - |
      [m3292901] [2026-07-01 12:00 UTC] events-manager: partner webinar is July 15 at 17:00 UTC, 75 minutes. 642 registered so far
      [m3292904] [2026-07-01 12:09 UTC] events-manager: speaker rehearsal is the 14th at 19:00 UTC
  right: |
    Es el [15 de julio a las 11:00, hora de Ciudad de México](m3292901) (17:00 UTC), y dura una hora y cuarto. Ya hay [642 personas inscritas](m3292901).
  wrong:
    - {kind: figure, old: "642 personas", new: "624 personas"}

- request: What's the rule on anonymous sources?
  read:
    - |
      [m3303010] Editorial standards › Sourcing (dated 2025-05-14; in the handbook)
          We grant anonymity only when the information is vital and cannot be obtained on the record.
          At least one editor must know the source's identity. Anonymous sources may not be used to
          voice opinion or personal attacks.
      [m3303011] Editorial standards › Corrections (dated 2025-05-14; in the handbook)
          Correct errors promptly and say what was changed.
  right: |
    Anonymity is allowed "only when the information is vital and cannot be obtained on the record" [m3303010]. Also:

    - An editor has to know who the source is.
    - They can't be used for "opinion or personal attacks".
  wrong:
    - {kind: quotation, old: "is vital and cannot be obtained on the record", new: "is newsworthy and the source faces real harm"}

- request: How did the year-end appeal do?
  read:
    - |
      Source: https://crm.example.org/reports/appeal-2025
      | channel | gifts | total_usd |
      |---|---|---|
      | mail | 1874 | 286410.00 |
      | email | 2310 | 198775.50 |
      | major donors | 19 | 742000.00 |
    - |
      [m3313102] [2026-01-08 16:00 UTC] development-director: goal was 1.1M. Last year we closed at 1.04M
  right: |
    It beat the [$1.1M goal](m3313102), raising [about $1.23M from 4,203 gifts](https://crm.example.org/reports/appeal-2025). Major donors gave [$742K](https://crm.example.org/reports/appeal-2025), mail $286K and email $199K.
  wrong:
    - {kind: figure, old: "$742K", new: "$724K"}

- request: The label printer integration is throwing errors, what's wrong?
  read:
    - |
      Source: https://logs.example.com/shipping/label-svc
      2026-03-23T07:01:12Z ERROR carrier rejected request code=ADDR_LINE_TOO_LONG detail="address line exceeds 35 characters" order=SO-559120
      2026-03-23T07:01:40Z INFO label created order=SO-559121
      2026-03-23T07:03:05Z ERROR carrier rejected request code=ADDR_LINE_TOO_LONG detail="address line exceeds 35 characters" order=SO-559134
  right: |
    The carrier is rejecting long addresses with `ADDR_LINE_TOO_LONG`: ["address line exceeds 35 characters"](https://logs.example.com/shipping/label-svc). It hit SO-559120 and SO-559134. Wrapping the address before sending would fix it:

    ```python
    import textwrap

    line1, *overflow = textwrap.wrap(street, width=35)
    line2 = " ".join(overflow)
    ```
  wrong:
    - {kind: identifier, old: "SO-559134", new: "SO-559143"}
    - {kind: quotation, old: "address line exceeds 35 characters", new: "street field is limited to 35 characters"}

- request: Où en est la traduction de l'application ?
  read:
    - |
      Source: https://l10n.example.com/projects/app/status
      | locale | translated | total |
      |---|---|---|
      | fr-CA | 3412 | 3560 |
      | ko-KR | 2207 | 3560 |
      | tr-TR | 3560 | 3560 |
    - |
      [m3323202] [2026-04-14 08:20 UTC] chef-de-projet: le coréen prend du retard, l'agence attend toujours les captures d'écran
  right: |
    Le turc est terminé et le français canadien est à [96 %](https://l10n.example.com/projects/app/status) (148 chaînes restantes). Le coréen n'est qu'à [62 %](https://l10n.example.com/projects/app/status) : « l'agence attend toujours les captures d'écran » [m3323202].
  wrong:
    - {kind: figure, old: "62 %", new: "72 %"}
    - {kind: quotation, old: "les captures d'écran", new: "le glossaire validé"}

- request: How much did we irrigate the north orchard in July?
  read:
    - |
      [m3333301] [2026-08-02 06:40 UTC] farm-manager: July meter readings: north orchard 3,840,000 litres over 12 ha, south orchard 2,950,000 litres over 9 ha
      [m3333303] [2026-08-02 07:05 UTC] agronomist: probes on the south side still read dry at 60 cm
  right: |
    [3,840 m³](m3333301) (3.84 million litres) over 12 hectares, which works out to 32 mm of water.
  wrong:
    - {kind: figure, old: "3,840 m³", new: "3,480 m³"}

- request: Is the trademark filing done?
  read:
    - |
      [m3343401] [2026-02-26 17:45 UTC] paralegal: filed in classes 9 and 42, our ref TM-2026-0147. Examiner raised an objection on class 9: "the mark is merely descriptive of the goods". Response due May 26
      [m3343404] [2026-02-26 18:02 UTC] counsel: same thing happened on TM-2024-0093 and we overcame it
  right: |
    It's filed (TM-2026-0147, classes 9 and 42) but not cleared. The examiner objected in class 9 that "the mark is merely descriptive of the goods", and our [response is due May 26](m3343401). Counsel notes we've [overcome the same objection before](m3343404).
  wrong:
    - {kind: quotation, old: "merely descriptive of the goods", new: "confusingly similar to an existing registration"}
    - {kind: identifier, old: "TM-2026-0147", new: "TM-2026-0174"}

- request: 지난달 반품률이 어떻게 되나요?
  read:
    - |
      [m3353501] [2026-05-04 01:10 UTC] ecommerce-analyst: April: 27,450 orders, 2,306 returned (8.4%). Sizing was the reason for 57% of them
      [m3353503] [2026-05-04 01:22 UTC] merchandiser: March was 7.1%, before the new denim launched
  right: |
    4월 반품률은 [8.4%(27,450건 중 2,306건)](m3353501)로, [3월의 7.1%](m3353503)보다 1.3%p 올랐습니다. 반품 사유의 [57%는 사이즈 문제](m3353501)였습니다.
  wrong:
    - {kind: figure, old: "57%", new: "67%"}

- request: What are our emissions for 2025?
  read:
    - |
      [m3363610] Sustainability report draft › Footprint (dated 2026-03-15; in the handbook)
          2025 emissions in tCO2e: Scope 1, 1,284; Scope 2 (market-based), 2,917; Scope 3, 38,640.
          The 2024 total was 45,900. Scope 3 figures rely on spend-based estimates and should be treated as indicative.
  right: |
    About **42,800 tCO₂e**, down 6.7% from 2024 [m3363610]:

    - Scope 1 (direct): 1,284 t [m3363610]
    - Scope 2 (purchased energy): 2,917 t [m3363610]
    - Scope 3 (value chain): 38,640 t [m3363610]

    The report is a draft, and says the Scope 3 figures "should be treated as indicative".
  wrong:
    - {kind: figure, old: "2,917 t", new: "2,719 t"}
    - {kind: quotation, old: "should be treated as indicative", new: "have not been independently audited"}

- request: How do I submit a GPU job on the research cluster?
  read:
    - |
      [m3373710] Research computing › GPU jobs (dated 2026-01-12; in the handbook)
          Submit through Slurm to the partition gpu_shared. Jobs are limited to 72 hours and 4 GPUs.
          The partition gpu_debug has a 30 minute limit. Scratch files are purged after 21 days.
  right: |
    Use Slurm with the [`gpu_shared` partition](m3373710), which allows up to 4 GPUs for 3 days. For example:

    ```bash
    sbatch -p gpu_shared --gres=gpu:1 --mem=32G --time=12:00:00 train.sh
    ```

    `squeue --me` shows its status. Copy results off scratch, since it's [purged after 21 days](m3373710).
  wrong:
    - {kind: figure, old: "21 days", new: "14 days"}

- request: What did the mystery shopper say about the airport branch?
  read:
    - |
      Source: https://files.example.com/mystery-shop/2026-04.txt
      Airport: score 71/100. Waited 9 minutes. "Staff were friendly but nobody offered the loyalty card."
      High Street: score 88/100. Waited 3 minutes. "The counter was spotless and the order was right."
      Station: score 79/100. Waited 6 minutes. "Two of the tables had not been cleared."
  right: |
    It scored [71/100, the lowest of the three, with a 9-minute wait](https://files.example.com/mystery-shop/2026-04.txt). The comment was: “Staff were friendly but nobody offered the loyalty card.”
  wrong:
    - {kind: quotation, old: "nobody offered the loyalty card", new: "the tables had not been cleared"}

- request: Hur många biljetter har vi sålt till premiären?
  read:
    - |
      [m3383801] [2026-09-07 08:30 UTC] biljettkassa: premiären: 583 av 720 platser sålda, intäkt 247 775 kr
      [m3383803] [2026-09-07 08:36 UTC] biljettkassa: lördagsföreställningen ligger på 466
      [m3383807] [2026-09-07 09:00 UTC] producent: affischerna kommer på onsdag
  right: |
    Vi har sålt [583 av 720 platser](m3383801), alltså 81 %. Intäkten hittills är knappt 248 000 kr.
  wrong:
    - {kind: figure, old: "583 av", new: "538 av"}

- request: Which part do I order for the conveyor gearbox leak?
  read:
    - |
      [m3393910] Conveyor C4 maintenance › Gearbox (dated 2025-07-22; in the handbook)
          Output shaft seal: part SK-45628-V. Input shaft seal: part SK-30477-N.
          Refill with 2.3 L of ISO VG 220 oil. Torque the cover bolts to 48 Nm.
    - |
      [m3393921] [2026-03-17 05:50 UTC] mechanic: C4 gearbox is weeping at the output shaft, input side is dry
  right: |
    Order the output shaft seal, [**SK-45628-V**](m3393910), since the leak is [on the output side](m3393921). You'll also need 2.3 L of ISO VG 220 oil. Cover bolts go to [48 Nm (about 35 ft-lb)](m3393910).
  wrong:
    - {kind: identifier, old: "SK-45628-V", new: "SK-45628-N"}

- request: Catch me up on the warehouse lease negotiation
  read:
    - |
      [m3404001] [2026-01-15 10:00 UTC] property-manager: landlord opened at $11.40/sq ft for the 62,000 sq ft unit, seven years
      [m3404006] [2026-01-19 16:20 UTC] cfo: counter at 9.80. I won't sign anything without a break clause
    - |
      [m3404031] [2026-01-28 11:45 UTC] property-manager: they came back at $10.35 with four months free and a break at year 5
      [m3404033] [2026-01-28 11:58 UTC] ops-lead: dock 6 door is stuck again btw
  right: |
    - **Jan 15:** the landlord opened at [$11.40/sq ft for 7 years](m3404001).
    - **Jan 19:** the CFO called for a [$9.80 counter](m3404006) and said "I won't sign anything without a break clause".
    - **Jan 28:** the landlord offered [$10.35, with 4 months free and a break at year 5](m3404031).

    If that's an annual rate, the latest offer comes to $641,700 a year on 62,000 sq ft.
  wrong:
    - {kind: figure, old: "$10.35", new: "$10.53"}

- request: Что аудиторы сказали по инвентаризации?
  read:
    - |
      [m3414101] [2026-01-23 09:30 UTC] главный-бухгалтер: недостача по складу 418 600 руб., это 0,7% запасов. В письме аудиторов: «расхождения несущественны, но контроль отгрузок требует усиления»
      [m3414104] [2026-01-23 09:48 UTC] начальник-склада: в прошлом году было 655 000
  right: |
    Вывод аудиторов: «расхождения несущественны, но контроль отгрузок требует усиления» [m3414101]. Недостача составила [418,6 тыс. руб. (0,7 % запасов)](m3414101) против [655 тыс.](m3414104) годом ранее.
  wrong:
    - {kind: quotation, old: "контроль отгрузок требует усиления", new: "учёт возвратов ведётся с нарушениями"}

- request: What's the no-show rate at the clinic since we started text reminders?
  read:
    - |
      Source: https://reports.example.org/clinic/no-shows
      | month | booked | no_shows | sms_reminders |
      |---|---|---|---|
      | 2026-01 | 2480 | 322 | false |
      | 2026-02 | 2310 | 291 | false |
      | 2026-03 | 2590 | 197 | true |
  right: |
    In March, the first month with reminders, it was [7.6% (197 of 2,590 appointments)](https://reports.example.org/clinic/no-shows), down from 13.0% in January and 12.6% in February. That's only one month of data so far.
  wrong:
    - {kind: figure, old: "7.6%", new: "6.7%"}

- request: what event do we fire when someone saves a recipe
  read:
    - |
      Source: https://git.example.com/app/web/blob/main/src/analytics/events.ts
      export const events = {
        save: "recipe_bookmarked",   // props: recipe_id, source_screen
        share: "recipe_shared",      // props: recipe_id, channel
        cook: "cook_mode_started",
      };
  right: |
    [`recipe_bookmarked`](https://git.example.com/app/web/blob/main/src/analytics/events.ts), with `recipe_id` and `source_screen` as properties.
  wrong:
    - {kind: identifier, old: "recipe_bookmarked", new: "recipe_saved"}

- request: Can I give a student an extension myself?
  read:
    - |
      [m3424210] Teaching handbook › Extensions (dated 2025-09-01; in the handbook)
          Tutors may grant up to five working days without evidence. Longer requests go to the programme office on form EC-2.
          An extension must be requested before the original deadline has passed.
          Late work loses 10 percentage points per day.
  right: |
    Yes, [up to 5 working days](m3424210) with no evidence needed, as long as it's "requested before the original deadline has passed". Anything longer goes to the programme office on form EC-2.
  wrong:
    - {kind: figure, old: "5 working days", new: "7 working days"}
    - {kind: quotation, old: "before the original deadline has passed", new: "in writing ahead of the due date"}

- request: Qual foi o resultado da campanha com influenciadores?
  read:
    - |
      [m3434301] [2026-06-16 18:10 UTC] analista-de-mídia: campanha fechada: R$ 96.000 investidos, 1.280 vendas com o cupom INVERNO_15, alcance de 2.430.000 pessoas
      [m3434305] [2026-06-16 18:25 UTC] gerente-de-marca: na de verão foram 940 vendas com VERAO_10
  right: |
    Foram [1.280 vendas com R$ 96 mil investidos](m3434301), ou R$ 75 por venda, usando o cupom `INVERNO_15`. O alcance foi de [2,43 milhões de pessoas](m3434301). As vendas ficaram 36% acima das [da campanha de verão](m3434305).
  wrong:
    - {kind: figure, old: "2,43 milhões", new: "2,34 milhões"}

- request: What did the pen test find on the kiosk?
  read:
    - |
      Source: https://docs.example.com/security/kiosk-review-2026.txt
      KSK-01 High: Receipts display the full loyalty account number. Fixed in release 3.8.2.
      KSK-02 Medium: Sessions stay open for 600 seconds after the customer walks away. Open.
      Conclusion: The kiosk is suitable for public deployment once the open finding is resolved.
  right: |
    There were [two findings](https://docs.example.com/security/kiosk-review-2026.txt):

    | ID | Severity | Issue | Status |
    |---|---|---|---|
    | KSK-01 | High | Full loyalty number on receipts | Fixed in 3.8.2 |
    | KSK-02 | Medium | Session stays open for 10 minutes | Open |

    The report calls the kiosk "suitable for public deployment once the open finding is resolved".
  wrong:
    - {kind: identifier, old: "3.8.2", new: "3.8.4"}

- request: How many copies are we printing of the autumn cookbook?
  read:
    - |
      [m3444401] [2026-05-12 09:15 UTC] production-editor: proposing 12,000 for the first run at £3.42 a copy
      [m3444405] [2026-05-12 10:40 UTC] sales-director: a supermarket just took 4,000 firm
      [m3444409] [2026-05-13 08:05 UTC] publisher: final: 16,500 copies, which brings it to £3.08 each. Files to printer June 19
  right: |
    [16,500 copies at £3.08 each](m3444409), so £50,820 in all. The run went up from the first proposal after [a supermarket ordered 4,000](m3444405).
  wrong:
    - {kind: figure, old: "16,500 copies", new: "12,000 copies"}

- request: Warum fällt die Linie 14 so oft aus?
  read:
    - |
      Source: https://leitstelle.example.net/berichte/ausfaelle-maerz
      | linie | fahrten_geplant | ausgefallen | hauptgrund |
      |---|---|---|---|
      | 9 | 3720 | 41 | Baustelle |
      | 14 | 2976 | 187 | Ladefehler |
    - |
      [m3454502] [2026-04-02 05:20 UTC] werkstatt: Ladesäule LS-12B bricht nachts ab, the display just says "insulation fault detected on output". Ersatzteil ist bestellt
  right: |
    Vor allem wegen Ladefehlern: Im März fielen [187 von 2.976 Fahrten](https://leitstelle.example.net/berichte/ausfaelle-maerz) aus (6,3 %). Die Ladesäule LS-12B bricht nachts mit der Meldung „insulation fault detected on output“ ab, also einem Isolationsfehler. Das [Ersatzteil ist bestellt](m3454502).
  wrong:
    - {kind: figure, old: "187 von", new: "178 von"}

- request: Draft a short note to residents about the lift works
  read:
    - |
      [m3464601] [2026-10-05 11:00 UTC] building-manager: lift B is out from Oct 19 for 18 days for a new controller. Lift A keeps running. Work hours 08:00-16:30
      [m3464604] [2026-10-05 11:12 UTC] concierge: anyone who needs help with stairs can write to access@residents.example.com
      [m3464606] [2026-10-05 11:20 UTC] building-manager: lift A took 25 days last spring, this one is simpler
  right: |
    Here's a draft, based on the [18-day schedule](m3464601) and the [concierge's contact address](m3464604):

    > Dear residents, lift B will be out of service from 19 October while we fit a new controller. Lift A will run as usual. You may hear some noise between 8 am and 4:30 pm. If you need help getting around, please email access@residents.example.com.
  wrong:
    - {kind: figure, old: "18-day", new: "25-day"}
    - {kind: identifier, old: "access@residents.example.com", new: "assistance@residents.example.com"}

- request: Why did the museum turn down the loan request for the tapestry?
  read:
    - |
      [m3474701] [2026-03-09 13:25 UTC] conservator: my advice is no. The silk is too weak to hang for another season, and their gallery runs at 150 lux against our limit of 50
      [m3474704] [2026-03-09 14:10 UTC] registrar: declined LN-2026-018. Offered the embroidered panel instead
      [m3474707] [2026-03-09 14:30 UTC] curator: the map loan LN-2026-011 is still going ahead
  right: |
    On conservation grounds. The conservator said "the silk is too weak to hang for another season", and the borrower's gallery is lit at [150 lux, three times our limit](m3474701). The registrar [declined LN-2026-018](m3474704) and offered the embroidered panel instead.
  wrong:
    - {kind: quotation, old: "too weak to hang for another season", new: "too fragile to survive the journey"}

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
