# Threads for the evaluation, with the questions of the search benchmark. The workspace is fictional (an
# online shop), and the threads and questions were written by a model (model-labelled).
#
# The first message is the parent. A thread with questions is the only right answer to each of them:
#   keywords    a few words, as typed from memory
#   natural     a full question that shares some words with the thread
#   paraphrase  the same need, with no distinctive word in common
# A thread without questions is a look-alike: the same service or symptom, but a different case.

- channel: incidents
  messages:
    - "oncall: Checkout is returning 502 for about a third of requests"
    - "backend-dev: No deploy since yesterday, pods look healthy"
    - "dba: Found it. The finance export leaked connections until the pgbouncer pool was exhausted"
    - "oncall: Killed the export, error rate back to normal"
  keywords: "checkout 502 pool"
  natural: "What exhausted the connection pool when checkout returned 502s?"
  paraphrase: "Which accounting job hogged the database and stopped people from buying?"

- channel: incidents
  messages:
    - "oncall: Checkout 502s again, only in one zone"
    - "sre: The load balancer is still routing to a drained node"
    - "dba: Connection pool is fine this time"
    - "sre: Deregistered the node, recovered"

- channel: payments
  messages:
    - "payments-dev: Some customers were charged twice this morning"
    - "support-lead: I count 41 tickets"
    - "payments-dev: The retry generated a fresh idempotency key after a timeout. We now derive the key from the order id"
    - "finance: All 41 are refunded"
  keywords: "charged twice idempotency"
  natural: "Why did we end up charging customers twice, and how was it fixed?"
  paraphrase: "What caused shoppers to be double billed?"

- channel: support
  messages:
    - "support-agent: Customer says she was charged twice for order 88213"
    - "payments-dev: One is just a pending authorization, it drops off in five days"
    - "support-agent: Thanks, I'll let her know"

- channel: platform
  messages:
    - "architect: We need to pick a queue for order events, Kafka or RabbitMQ"
    - "backend-dev: RabbitMQ is simpler to run"
    - "data-eng: We have to replay a week of history whenever a consumer has a bug"
    - "architect: Decided: Kafka, replay settles it"
  keywords: "kafka rabbitmq decided"
  natural: "Why did we decide on Kafka rather than RabbitMQ in the end?"
  paraphrase: "What was the reasoning behind our choice of message broker?"

- channel: platform
  messages:
    - "backend-dev: Kafka consumer for order events keeps rebalancing"
    - "sre: Your batch takes longer than the poll interval"
    - "backend-dev: Lowered the batch to 100, stable now"

- channel: product
  messages:
    - "pm: Revisiting the March decision to remove guest checkout"
    - "analyst: Conversion fell 11% since accounts became mandatory"
    - "designer: Interviews say the same, nobody wants another password"
    - "pm: Reversing it. Guest checkout comes back on Monday"
  keywords: "guest checkout back"
  natural: "Did we reverse the decision about removing guest checkout?"
  paraphrase: "Can shoppers buy without registering again?"

- channel: product
  messages:
    - "designer: Should the guest checkout button be outlined or filled?"
    - "pm: What does the cart page use?"
    - "designer: Outlined, so I'll match that"

- channel: payments
  messages:
    - "backend-dev: Who understands the VAT calculation? I have a rounding question"
    - "payments-dev: Not me, I only call it"
    - "eng-manager: The billing-lead wrote it and still owns it, with the staff engineer as backup"
  keywords: "VAT calculation owner"
  natural: "Who should I talk to about how VAT is calculated?"
  paraphrase: "Which colleague is the expert on sales tax logic?"

- channel: support
  messages:
    - "support-agent: A business customer wants their VAT number on an old invoice"
    - "finance: Add it to the account and press regenerate"
    - "support-agent: Sent, thanks"

- channel: platform
  messages:
    - "new-hire: How do I get into the staging database?"
    - "sre: Request the db-readers group, then run shopctl tunnel staging"
    - "dba: It listens on port 6543 and the session lasts eight hours"
    - "new-hire: I'm in"
  keywords: "staging database tunnel"
  natural: "How can I connect to the staging database from my laptop?"
  paraphrase: "What are the steps for reaching the pre-production SQL server?"

- channel: platform
  messages:
    - "qa: Staging database looks empty today"
    - "dba: The weekly refresh is still running, give it an hour"
    - "qa: Data is back"

- channel: deploys
  messages:
    - "release-manager: Rolling back storefront 4.18.2"
    - "pm: What broke?"
    - "frontend-dev: The date picker polyfill throws on Safari 15 and leaves a blank page"
    - "release-manager: 4.18.1 is live again"
  keywords: "storefront 4.18.2 rollback"
  natural: "Why was storefront 4.18.2 rolled back?"
  paraphrase: "Which website update did we undo because Apple's browser showed a white screen?"

- channel: deploys
  messages:
    - "release-manager: Rolling back storefront 4.19.2"
    - "frontend-dev: My fault, the footer translations were missing from the bundle"
    - "release-manager: Rollback finished, try again after lunch"

- channel: payments
  messages:
    - "support-agent: What is PAY-4031? Seeing it on a few orders"
    - "payments-dev: The billing country doesn't match the card's issuing country"
    - "risk-analyst: Ask them to correct the address, don't override it"
    - "support-agent: Added to the macros"
  keywords: "PAY-4031 error"
  natural: "What does the error code PAY-4031 actually mean?"
  paraphrase: "Which rejection appears when a shopper lives in a different nation from their bank?"

- channel: payments
  messages:
    - "support-agent: Getting PAY-4013 on an order, anyone know it?"
    - "payments-dev: The saved card has expired"
    - "support-agent: I'll ask for a new one"

- channel: alerts
  messages:
    - "monitor: Disk 96% full on orders-db-2"
    - "oncall: WAL is growing 4 GB an hour"
    - "dba: An abandoned replication slot from the CDC trial was holding it. Dropped the slot"
    - "monitor: Resolved, disk at 52%"
  keywords: "disk full replication slot"
  natural: "What was filling up the disk on the orders database?"
  paraphrase: "Why did Postgres nearly run out of storage?"

- channel: alerts
  messages:
    - "monitor: Disk 93% full on ci-runner-7"
    - "oncall: Old docker layers as usual"
    - "sre: Pruned, down to 40%"

- channel: people-ops
  messages:
    - "backend-dev: Can unused vacation days move to next year?"
    - "hr-partner: You can carry over five, and they expire on 31 March"
    - "backend-dev: Do I need approval?"
    - "hr-partner: No, it's automatic"
  keywords: "vacation carry over"
  natural: "How many vacation days am I allowed to carry over?"
  paraphrase: "Do I lose leftover PTO after December?"

- channel: data
  messages:
    - "analyst: Revenue on the dashboard is 3% above the ledger"
    - "data-eng: Same timezone on both?"
    - "finance: Yes, both UTC"
    - "data-eng: The model counted gift cards when sold and again when redeemed. Fix merged"
  keywords: "revenue dashboard ledger"
  natural: "Why doesn't dashboard revenue match what finance has in the ledger?"
  paraphrase: "What inflated our reported sales compared with the books?"

- channel: data
  messages:
    - "analyst: Revenue dashboard takes two minutes to load"
    - "data-eng: It scans every partition, I'll add a date filter"
    - "analyst: Four seconds now"

- channel: incidents
  messages:
    - "oncall: Mobile app can't reach the API, TLS handshake failures"
    - "sre: The certificate expired at midnight"
    - "security-eng: Renewal had been failing silently since the DNS move removed the challenge record"
    - "sre: Renewed, and added a 21 day warning"
  keywords: "certificate expired renewal"
  natural: "How come the API certificate wasn't renewed before expiring?"
  paraphrase: "What let our SSL cert lapse and lock out phone users?"

- channel: alerts
  messages:
    - "monitor: Certificate for the wiki expires in 21 days"
    - "sre: That host is being retired next week"
    - "oncall: Silencing it"

- channel: product
  messages:
    - "pm: Where should the free shipping threshold sit?"
    - "analyst: Tested 40, 50 and 60 euros. 50 had the best margin per visitor"
    - "finance: Fine by me"
    - "pm: 50 euros from the first of June"
  keywords: "free shipping threshold"
  natural: "What threshold did we settle on for free shipping?"
  paraphrase: "How much must someone spend to avoid paying for delivery?"

- channel: support
  messages:
    - "support-agent: Free shipping banner covers the menu on tablets"
    - "frontend-dev: It's a z-index bug, patch is in review"
    - "support-agent: Looks right now"

- channel: platform
  messages:
    - "sre: Update on the plan to move sessions from Redis to DynamoDB"
    - "backend-dev: The trial tripled p99 latency and doubled the cost"
    - "architect: Then the migration is cancelled, sessions stay in Redis"
    - "sre: Closing the epic"
  keywords: "sessions dynamodb cancelled"
  natural: "Are we still moving sessions over to DynamoDB?"
  paraphrase: "Did we abandon switching login state to Amazon's NoSQL store?"

- channel: alerts
  messages:
    - "monitor: Redis memory at 85% on the sessions cluster"
    - "oncall: Crawler traffic is creating empty sessions"
    - "backend-dev: Cut the anonymous TTL to an hour"

- channel: support
  messages:
    - "support-agent: How do I refund only one item of an order?"
    - "support-lead: Open the order in admin, choose Adjust, tick the line and pick partial refund"
    - "finance: Above 200 euros it needs a lead's approval"
  keywords: "partial refund admin"
  natural: "How do I go about refunding a single item from an order?"
  paraphrase: "What's the way to give money back for just part of a purchase?"

- channel: support
  messages:
    - "support-agent: Refund for order 77120 hasn't arrived after three days"
    - "payments-dev: It left us on Tuesday, the bank can take ten days"
    - "support-agent: Will pass that on"

- channel: incidents
  messages:
    - "support-lead: Password reset emails are landing in spam"
    - "oncall: Sending volume looks normal"
    - "sre: The DKIM key was rotated but the new selector was never published"
    - "sre: Published, inbox placement is recovering"
  keywords: "reset emails spam"
  natural: "Why were our password reset emails going to spam?"
  paraphrase: "What sent forgotten login mail to the junk folder?"

- channel: support
  messages:
    - "support-agent: Password reset email has the old logo"
    - "designer: That template lives outside the design system"
    - "frontend-dev: Swapped the image"

- channel: deploys
  messages:
    - "eng-manager: When is the Black Friday deploy freeze?"
    - "release-manager: From 20 November to 2 December"
    - "backend-dev: And hotfixes?"
    - "release-manager: Only with sign-off from the incident commander"
  keywords: "black friday freeze"
  natural: "When do deploys get frozen for Black Friday this year?"
  paraphrase: "On which dates are we barred from shipping code around the big autumn sale?"

- channel: deploys
  messages:
    - "backend-dev: Is it OK to deploy on Friday afternoon?"
    - "release-manager: No freeze this week, just stay around to watch it"
    - "backend-dev: Going ahead"

- channel: incidents
  messages:
    - "warehouse-lead: We sold 130 espresso machines and only had 80"
    - "backend-dev: Inventory reads came from a lagging replica during the flash sale"
    - "dba: Reservations now lock the row on the primary"
    - "support-lead: Contacting the 50 buyers"
  keywords: "espresso machines inventory"
  natural: "How did we sell more espresso machines than we had in stock?"
  paraphrase: "Why were the coffee makers oversold?"

- channel: platform
  messages:
    - "frontend-dev: Which Node version should new services use?"
    - "platform-lead: Node 22.11, it's pinned in the base image"
    - "frontend-dev: Not 23?"
    - "platform-lead: LTS only, and sharp doesn't build on 23 for us"
  keywords: "node version pinned"
  natural: "Which version of Node are we supposed to be using for a new service?"
  paraphrase: "What JavaScript runtime release is the company standard?"

- channel: platform
  messages:
    - "sre: One Kubernetes node is on an older kubelet version"
    - "platform-lead: It missed the rolling upgrade"
    - "sre: Replaced it"

- channel: data
  messages:
    - "data-eng: How long do we keep raw clickstream events?"
    - "legal: 13 months at most, then only aggregates"
    - "analyst: That still covers year over year"
    - "data-eng: Setting retention on the bucket today"
  keywords: "clickstream retention"
  natural: "For how long are we keeping the raw clickstream data?"
  paraphrase: "When must visitor browsing logs be purged?"

- channel: data
  messages:
    - "analyst: Clickstream events are missing for Sunday"
    - "data-eng: The loader crashed on a malformed row"
    - "data-eng: Backfill is complete"

- channel: people-ops
  messages:
    - "sre: Do we get paid extra for on-call?"
    - "hr-partner: 300 euros per week, plus a day off if you're paged after midnight"
    - "sre: Where do I claim it?"
    - "hr-partner: Payroll reads the rota directly"
  keywords: "on-call paid extra"
  natural: "How much extra do engineers get paid for being on-call?"
  paraphrase: "What is the compensation for pager duty?"

- channel: people-ops
  messages:
    - "oncall: Can anyone swap on-call with me next week?"
    - "sre: I can take Monday to Thursday"
    - "dba: I'll do the rest"

- channel: alerts
  messages:
    - "monitor: image-resizer OOMKilled 14 times in an hour"
    - "oncall: Memory jumps straight to the limit"
    - "backend-dev: A supplier uploaded a 30000 pixel TIFF. We now reject anything over 50 megapixels"
  keywords: "image-resizer OOMKilled"
  natural: "Why did the image resizer keep running out of memory?"
  paraphrase: "What giant photo crashed the thumbnail service?"

- channel: alerts
  messages:
    - "monitor: image-resizer latency above 2s"
    - "oncall: The CDN cache was purged, so everything is a miss"
    - "sre: Warm again, resolved"

- channel: payments
  messages:
    - "payments-dev: Adyen webhooks are failing signature validation"
    - "sre: We did upgrade the gateway yesterday"
    - "payments-dev: That's it, it reformats the JSON. The HMAC has to be computed on the raw body"
    - "sre: Passthrough enabled"
  keywords: "webhook signature failing"
  natural: "What made the Adyen webhook signatures fail to validate?"
  paraphrase: "Why were callbacks from our card processor rejected as inauthentic?"

- channel: payments
  messages:
    - "payments-dev: Adyen webhooks arrive 20 minutes late"
    - "oncall: Their status page reports a backlog"
    - "payments-dev: Caught up, none lost"

- channel: product
  messages:
    - "designer: Is dark mode still on the roadmap?"
    - "pm: Postponed to next year"
    - "designer: Because of effort?"
    - "pm: 9000 product photos have white backgrounds and need cutting out first"
  keywords: "dark mode postponed"
  natural: "What was the reason for postponing dark mode?"
  paraphrase: "Why is the night theme delayed?"

- channel: platform
  messages:
    - "backend-dev: How do I add an index to a big table without blocking writes?"
    - "dba: CREATE INDEX CONCURRENTLY, in its own migration with atomic set to false"
    - "dba: If it fails, drop the invalid index before retrying"
    - "backend-dev: Worked, took 25 minutes"
  keywords: "index concurrently migration"
  natural: "What's the safe way of adding indexes to large tables?"
  paraphrase: "Can I speed up lookups on a huge relation while inserts keep flowing?"

- channel: platform
  messages:
    - "backend-dev: Two branches both added migration 0142"
    - "dba: Renumber yours and rebase, it only adds a table"
    - "backend-dev: Done"

- channel: incidents
  messages:
    - "security-eng: Login attempts are at 40 times the usual rate"
    - "oncall: Thousands of IPs, one try each"
    - "security-eng: Credential stuffing. Enabled a captcha and forced resets on 212 compromised accounts"
    - "legal: I'll draft the notice"
  keywords: "credential stuffing"
  natural: "How many accounts were compromised in the credential stuffing attack?"
  paraphrase: "What did we do when bots tried stolen passwords on our sign-in form?"

- channel: incidents
  messages:
    - "oncall: Login is slow, p95 at six seconds"
    - "backend-dev: The bcrypt cost went from 12 to 15 by mistake"
    - "oncall: Reverted, accounts unaffected"

- channel: support
  messages:
    - "warehouse-lead: Label printer at packing station 3 shows E-217"
    - "it-support: The sensor lost calibration. Hold feed and pause for five seconds"
    - "warehouse-lead: Printing again"
  keywords: "printer E-217"
  natural: "How do you clear the E-217 error on a label printer?"
  paraphrase: "What's the trick when the parcel sticker device stops working?"

- channel: random
  messages:
    - "recruiter: The office printer says E-110"
    - "it-support: Paper jam in tray two"
    - "recruiter: Got it out"

- channel: data
  messages:
    - "pm: Who knows the recommendations model now that the contractor has left?"
    - "data-lead: The pricing data scientist took it over and handles retraining"
    - "data-scientist: That's me, office hours are Wednesdays"
  keywords: "recommendations model contractor"
  natural: "Who has taken over the recommendation model from the contractor?"
  paraphrase: "Which person maintains the engine that suggests related products?"

- channel: data
  messages:
    - "pm: Recommendations show winter coats in July"
    - "analyst: The seasonal boost list is stale"
    - "merchandiser: Updated the list"

- channel: deploys
  messages:
    - "qa: The cart e2e test fails about one run in five"
    - "frontend-dev: It clicks before the drawer animation ends"
    - "qa: Disabled animations in Playwright, 200 green runs in a row. No longer flaky"
  keywords: "flaky cart test"
  natural: "How did we fix the cart test that kept failing randomly?"
  paraphrase: "What cured the intermittent basket check in CI?"

- channel: deploys
  messages:
    - "qa: Cart unit tests fail on main every time"
    - "backend-dev: The fixture coupon expired yesterday"
    - "qa: Bumped the date"

- channel: payments
  messages:
    - "finance: Should we renew Klarna? The contract ends in May"
    - "analyst: 2% of orders and 19% of disputes"
    - "payments-lead: We said yes in January, but with those numbers we're dropping it"
    - "pm: I'll remove the badge in April"
  keywords: "dropping klarna"
  natural: "Are we renewing the contract with Klarna or not?"
  paraphrase: "Is buy now pay later being discontinued?"

- channel: payments
  messages:
    - "qa: Klarna sandbox rejects all my test orders"
    - "payments-dev: Use the test phone number from the runbook"
    - "qa: That did it"

- channel: people-ops
  messages:
    - "data-eng: Is there a budget for conferences?"
    - "hr-partner: 1500 euros a year for learning, which covers tickets, courses and books"
    - "finance: Travel comes out of your team's budget instead"
  keywords: "conference budget"
  natural: "How big is the yearly budget for attending a conference?"
  paraphrase: "What allowance do staff have for professional training?"

- channel: incidents
  messages:
    - "merchandiser: Prices on the site are still yesterday's"
    - "oncall: The database has the new ones"
    - "sre: The CDN purge token was revoked, so stale pages kept being served"
    - "sre: New token issued and cache flushed"
  keywords: "stale prices CDN"
  natural: "Why was the site serving old prices after we changed them?"
  paraphrase: "What left outdated amounts visible to shoppers?"

- channel: support
  messages:
    - "support-agent: Swiss customer sees prices in euros"
    - "frontend-dev: Currency follows the saved address, and hers is in Austria"
    - "support-agent: She's updated it"

- channel: platform
  messages:
    - "sre: The AWS bill is up 38% this month"
    - "finance: Which line?"
    - "sre: NAT gateway transfer. Backups were going to S3 through it"
    - "platform-lead: Added a VPC endpoint, saves about 6000 a month"
  keywords: "AWS bill NAT"
  natural: "What drove the increase in our AWS bill last month?"
  paraphrase: "Why did cloud hosting suddenly get so expensive?"

- channel: deploys
  messages:
    - "mobile-dev: iOS 7.3.0 was rejected in App Store review"
    - "pm: On what grounds?"
    - "mobile-dev: No way to delete your account inside the app"
    - "mobile-dev: Added it under Settings, resubmitted as 7.3.1"
  keywords: "iOS 7.3.0 rejected"
  natural: "Why did the reviewers reject version 7.3.0 of the iOS app?"
  paraphrase: "What made Apple turn down our iPhone build?"

- channel: deploys
  messages:
    - "mobile-dev: Android 7.3.0 is at 20% rollout"
    - "qa: Crash rate is flat"
    - "mobile-dev: Going to 100%"

- channel: support
  messages:
    - "support-agent: A customer asks us to erase all their personal data. What's the process?"
    - "legal: Verify identity, then file it in the privacy console. We have 30 days"
    - "backend-dev: Invoices are kept but anonymised"
  keywords: "erase personal data"
  natural: "What process do we follow for erasing a customer's data?"
  paraphrase: "How is a GDPR right to be forgotten request handled?"

- channel: alerts
  messages:
    - "monitor: Nightly settlement job ran twice"
    - "oncall: Both runs started at 02:30"
    - "payments-dev: Daylight saving ended and that hour repeated. Moved the cron to UTC"
    - "finance: The bank ignored the second file"
  keywords: "settlement ran twice"
  natural: "Why did the nightly settlement run two times?"
  paraphrase: "Which scheduled task was duplicated when the clocks went back?"

- channel: alerts
  messages:
    - "monitor: Nightly settlement job failed"
    - "payments-dev: The bank's SFTP was down for maintenance"
    - "oncall: Rerun succeeded"

- channel: product
  messages:
    - "merchandiser: Searching for sofa finds nothing, we list them as couch"
    - "search-dev: Add a pair to synonyms.txt in the catalog repo, it reloads hourly"
    - "merchandiser: Added, 64 results now"
  keywords: "search synonyms sofa"
  natural: "Where do I add a synonym so that searches for sofas work?"
  paraphrase: "How can two different terms be made to return the same furniture?"

- channel: platform
  messages:
    - "security-eng: Reminder that the VPN is being replaced"
    - "backend-dev: With what, and when?"
    - "it-support: Tailscale. OpenVPN shuts down on 15 September, enrol through the device portal"
  keywords: "VPN tailscale"
  natural: "What is replacing the VPN and when does the old one shut down?"
  paraphrase: "Which tool will we use for remote access to internal networks?"

- channel: random
  messages:
    - "new-hire: What's the guest wifi for visitors?"
    - "office-manager: Reception prints a voucher that lasts 24 hours"
    - "it-support: The network is called shop-visitors"
  keywords: "wifi voucher"
  natural: "How does a visitor get on the wifi at the office?"
  paraphrase: "Can my interview candidate use wireless internet here?"

- channel: data
  messages:
    - "analyst: What counts as an active customer? I see three definitions"
    - "data-lead: At least one non-refunded order in the last 90 days"
    - "data-eng: Use dim_customers.is_active, the others are deprecated"
  keywords: "active customer definition"
  natural: "How do we officially define active customers?"
  paraphrase: "How recently must somebody have bought to be considered engaged?"

- channel: incidents
  messages:
    - "warehouse-lead: No DHL bookings since 09:00"
    - "backend-dev: Their API answers 429. Our tracking poller ate the whole quota"
    - "backend-dev: Polling every 30 minutes now, and bookings have their own key"
  keywords: "DHL 429 quota"
  natural: "Why were we getting 429s from DHL when booking shipments?"
  paraphrase: "What made the courier throttle us?"

- channel: product
  messages:
    - "pm: Proposal to extend the return window from 30 to 60 days"
    - "finance: The pilot raised returns by only 0.4 points"
    - "support-lead: And complaints fell"
    - "pm: Approved, except electronics, which stay at 30"
  keywords: "return window 60"
  natural: "Was the longer return window approved for electronics too?"
  paraphrase: "How much time do shoppers have to send goods back?"

- channel: platform
  messages:
    - "backend-dev: PDF invoices show boxes instead of Greek letters"
    - "frontend-dev: The slim container has no fonts"
    - "backend-dev: Installed fonts-noto-core and they render properly"
  keywords: "invoice greek fonts"
  natural: "How did we get Greek rendering correctly in invoice PDFs?"
  paraphrase: "Why were non-Latin characters garbled on receipts?"

- channel: deploys
  messages:
    - "new-hire: How do I turn off a feature flag in an emergency?"
    - "release-manager: Run shopctl flags kill with the flag name, no approval needed"
    - "sre: It reaches every pod within 30 seconds"
  keywords: "feature flag kill"
  natural: "What's the quickest way of turning off feature flags?"
  paraphrase: "Which command instantly disables a misbehaving toggle?"

- channel: people-ops
  messages:
    - "frontend-dev: How long is parental leave for the second parent?"
    - "hr-partner: Twelve weeks on full pay, in up to three blocks"
    - "hr-partner: Tell your manager two months ahead"
  keywords: "parental leave weeks"
  natural: "How many weeks of parental leave does a second parent receive?"
  paraphrase: "What time off do new fathers get?"

- channel: alerts
  messages:
    - "monitor: Deadlock rate high on loyalty-service"
    - "dba: Two transactions update balances and tiers in opposite order"
    - "backend-dev: Both lock the member row first now, shipped in 2.6.4"
  keywords: "loyalty deadlock"
  natural: "Which release fixed the deadlocks in the loyalty service?"
  paraphrase: "How did we stop reward points writes from blocking each other?"

- channel: data
  messages:
    - "data-eng: Results of the backup restore drill are in"
    - "cto: How long did it take?"
    - "dba: 3 hours 40 minutes for the full orders cluster, against a target of four"
    - "dba: Most of that is WAL replay"
  keywords: "restore drill"
  natural: "How long did restoring from backups take in the last drill?"
  paraphrase: "How quickly could we recover after losing the main database?"

- channel: product
  messages:
    - "legal: The accessibility audit came back with one blocker"
    - "designer: Contrast?"
    - "frontend-dev: No, the size selector can't be operated by keyboard"
    - "pm: Top of the next sprint"
  keywords: "accessibility audit blocker"
  natural: "What was blocking us in the accessibility audit?"
  paraphrase: "Which widget is unusable for people without a mouse?"

- channel: payments
  messages:
    - "risk-analyst: Hundreds of one euro authorizations on the donation page"
    - "payments-dev: Card testing, all from fresh accounts"
    - "risk-analyst: Set a five euro minimum and required 3DS there. It stopped within minutes"
  keywords: "card testing donation"
  natural: "How did we stop the card testers on the donations page?"
  paraphrase: "What ended the tiny fraudulent charity transactions?"

- channel: platform
  messages:
    - "backend-dev: Can we use GraphQL for the partner API after all?"
    - "architect: Yes. I ruled it out last spring over caching, but persisted queries solve that"
    - "platform-lead: ADR 31 supersedes ADR 19, REST stays for existing partners"
  keywords: "graphql partner API"
  natural: "Is GraphQL still ruled out for partners?"
  paraphrase: "Did we change our minds on the interface style offered to outside integrators?"

- channel: random
  messages:
    - "office-manager: Votes for the summer offsite are counted"
    - "qa: Please say it's the lake"
    - "office-manager: Lisbon won, 12 to 14 July. Book flights by the end of May"
  keywords: "summer offsite"
  natural: "Where are we going for the offsite this summer?"
  paraphrase: "Which city hosts the company retreat?"

- channel: support
  messages:
    - "support-agent: Coupon WELCOME10 is refused on some baskets"
    - "marketing: It excludes marketplace sellers and anything already discounted"
    - "frontend-dev: I'll make the message say so instead of just invalid"
  keywords: "WELCOME10 refused"
  natural: "Why does the WELCOME10 coupon get refused for certain customers?"
  paraphrase: "What restrictions apply to the first purchase promo code?"

- channel: incidents
  messages:
    - "oncall: Pods can't resolve internal hostnames, SERVFAIL everywhere"
    - "sre: Both CoreDNS replicas were on the same spot instance and it was reclaimed"
    - "platform-lead: Now four replicas with anti-affinity, on regular instances"
  keywords: "coredns SERVFAIL"
  natural: "What happened when internal hostnames stopped resolving?"
  paraphrase: "Why did name lookups break across the Kubernetes cluster?"

- channel: data
  messages:
    - "analyst: Who can approve access to the Snowflake marketing schema?"
    - "data-eng: It used to be me, but that changed in the reorg"
    - "data-lead: The analytics manager approves it now, or security while she is away"
  keywords: "snowflake access approve"
  natural: "Who approves requests for access to marketing tables in Snowflake?"
  paraphrase: "Whose permission do I need to query campaign figures?"

- channel: incidents
  messages:
    - "oncall: コンビニ決済の入金通知が今朝から届いていません"
    - "payments-dev: 決済代行会社の送信元IPが変わり、ファイアウォールで遮断されていました"
    - "sre: 許可リストを更新して復旧しました"
  keywords: "コンビニ決済 入金通知"
  natural: "コンビニ決済の入金通知が届かなかった原因は何ですか？"
  paraphrase: "店頭で支払ったのに未払いのままだったのはなぜ？"

- channel: people-ops
  messages:
    - "new-hire: 経費精算の締め切りはいつですか"
    - "finance: 毎月25日です。領収書の写真を添付して申請してください"
    - "hr-partner: 遅れた分は翌月の給与と一緒に振り込まれます"
  keywords: "経費精算 締め切り"
  natural: "経費精算は何日までに申請すればいいですか？"
  paraphrase: "立て替えたお金を返してもらう期限は？"

- channel: product
  messages:
    - "pm: 双十一期间深圳仓库用哪家快递？"
    - "warehouse-lead: 去年那家爆仓了，延误了五天"
    - "logistics-lead: 已经决定改用顺丰，每单贵两元，但保证次日送达"
  keywords: "双十一 快递"
  natural: "双十一我们最后决定用哪家快递公司？"
  paraphrase: "购物节的包裹交给谁来运输？"

- channel: support
  messages:
    - "support-agent: Les étiquettes de retour ne sont plus générées pour la Belgique"
    - "backend-dev: Le transporteur exige désormais un numéro de téléphone de l'expéditeur"
    - "backend-dev: Champ ajouté au formulaire, problème réglé"
  keywords: "etiquettes retour generees"
  natural: "Pourquoi l'étiquette de retour n'était-elle pas générée en Belgique ?"
  paraphrase: "Qu'est-ce qui empêchait les clients bruxellois de renvoyer un colis ?"

- channel: payments
  messages:
    - "finance: Warum werden Überweisungen nicht mehr den Bestellungen zugeordnet?"
    - "payments-dev: Die Bank kürzt den Verwendungszweck seit März auf 27 Zeichen"
    - "payments-dev: Die Referenz steht jetzt ganz vorne, Rückstände sind geprüft"
  keywords: "Überweisungen Verwendungszweck"
  natural: "Wieso wurde eine Überweisung keiner Bestellung zugeordnet?"
  paraphrase: "Weshalb blieben Käufe per Vorkasse als unbezahlt markiert?"

- channel: product
  messages:
    - "pm: ¿Mantenemos los envíos a Canarias?"
    - "logistics-lead: La gestión de aduanas cuesta más que el margen del pedido pequeño"
    - "pm: Decisión: seguimos, pero con un mínimo de 80 euros a partir de otoño"
  keywords: "envíos Canarias mínimo"
  natural: "¿Qué decidimos sobre el envío de pedidos a Canarias?"
  paraphrase: "¿Cuánto hay que gastar para recibir compras en Tenerife?"
