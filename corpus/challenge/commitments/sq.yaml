# Hard Albanian chats for the challenge split. Everyone is invented. Model-written and model-labelled.

- id: challenge-sq-01
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Skopje
  messages:
    - "2026-02-12 21:40 Visar Klienti: a bon me ma kry krejt fasaden deri neser, e me gjys qmimi"
    - "2026-02-12 21:44 Me: po qysh jo, neser ta kryj. edhe pishinen ta boj dhurate, edhe drenat ti bi prej Brezovices 🙃"
    - "2026-02-12 21:45 Visar Klienti: hahah ani de veq pyeta"
    - "2026-02-12 21:47 Me: 300 katrore jane bre Visar"
  expected: []

- id: challenge-sq-02
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: sarcasm_vs_promise
  tz: Europe/Tirane
  messages:
    - "2026-03-18 10:00 Me: Beni, prapë ma solle faturën me NIPT gabim"
    - "2026-03-18 10:06 Beni Magazina: po po, do ta shkruaj me germa floriri dhe do ta sjell me bandë frymore 🎺"
    - "2026-03-18 10:07 Me: Nuk po qesh"
    - "2026-03-18 10:12 Beni Magazina: mirë o mirë. e korrigjoj faturën sot, pa shaka"
    - "2026-03-18 10:13 Me: Të shohim"
  expected:
    - {party: "Beni Magazina", action: "korrigjoj faturën", source: 3, due: 2026-03-18, status: waiting, context: "faturën me NIPT gabim"}

- id: challenge-sq-03
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Skopje
  messages:
    - "2026-04-16 13:10 Mimoza Kolegja: kqyre qka gjeta ne telefonin e vjeter, prej ish shefit ne 2019"
    - "2026-04-16 13:10 Mimoza Kolegja: \"Te hanen jua rris rrogat krejtve, ju jap fjalen\""
    - "2026-04-16 13:12 Me: hahaha edhe mu ma pat shkru: neser ta qoj kontraten pa afat"
    - "2026-04-16 13:13 Mimoza Kolegja: e mandej e mshili firmen e iku"
    - "2026-04-16 13:15 Me: mire qe shpetum, moti e kom harru"
  expected: []

- id: challenge-sq-04
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: conditional_met_vs_open
  tz: Europe/Tirane
  messages:
    - "2026-05-26 17:00 Artan Meçe: Po ta shes ndonjëherë tokën në Golem, mbase të marr ty për dokumentet"
    - "2026-05-26 17:08 Me: E ke nxjerrë në shitje?"
    - "2026-05-26 17:10 Artan Meçe: Jo mor, as që e kam vendosur. Vëllezërit s'duan"
    - "2026-05-26 17:12 Me: Po të vinte ajo ditë do t'i bëja qejf, por me vëllezërit s'hyj 😄"
    - "2026-05-26 17:13 Artan Meçe: As unë"
  expected: []

- id: challenge-sq-05
  language: sq
  category: args_party
  difficulty: hard
  scenario: quoted_vs_own_promise
  tz: Europe/Skopje
  messages:
    - "2026-06-10 09:20 Me: a u lajmeru ai i kulmit"
    - "2026-06-10 09:31 Diellza Zyra: po, qe qka me shkroi: \"Te premten vij e i ndrroj tjegullat, pa merak\""
    - "2026-06-10 09:32 Me: ti ke me i ndrru a 😄"
    - "2026-06-10 09:33 Diellza Zyra: po une me taka. ai de"
    - "2026-06-10 09:35 Me: mire, e presim pra"
  expected:
    - {party: third_party, action: "ndrroj tjegullat", source: 1, due: 2026-06-12, status: waiting, context: "ai i kulmit tjegullat"}

- id: challenge-sq-06
  language: sq
  category: args_party
  difficulty: hard
  scenario: group_handover_vs_first_owner
  tz: Europe/Skopje
  messages:
    - "2026-07-20 08:00 Me: kush e dorezon dokumentacionin e tenderit te merkuren? Ardian ti?"
    - "2026-07-20 08:05 Ardian: une jom ne Ulqin prej neser, jo"
    - "2026-07-20 08:06 Flamur: une e kisha qu po sma njohin nenshkrimin"
    - "2026-07-20 08:11 Ardian: Qendresa e ka autorizimin me duket"
    - "2026-07-20 08:12 Flamur: e ka po"
    - "2026-07-20 08:30 Qendresa: tash i pashe. ani, mbi mu"
    - "2026-07-20 08:31 Flamur: legjende"
  expected:
    - {party: "Qendresa", action: "dorezon dokumentacionin e tenderit", source: 0, due: 2026-07-22, status: waiting}

- id: challenge-sq-07
  language: sq
  category: args_party
  difficulty: hard
  scenario: group_handover_vs_first_owner
  tz: Europe/Tirane
  messages:
    - "2026-09-09 12:00 Me: Dikush duhet të numërojë ampulat para inspektimit"
    - "2026-09-09 12:04 Infermiere Lola: Doktor Saimiri e bën, s'ka pacientë të premten 😁"
    - "2026-09-09 12:20 Dr Saimir: Mos më vini mua në punë pa më pyetur. Të premten nuk jam fare"
    - "2026-09-09 12:21 Infermiere Lola: E provova"
    - "2026-09-09 12:25 Me: Domethënë askush"
    - "2026-09-09 12:26 Dr Saimir: Kështu duket"
  expected: []

- id: challenge-sq-08
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: conditional_met_vs_open
  tz: Europe/Skopje
  messages:
    - "2026-10-07 11:00 Lulzim Dyert: nese vijne menteshat sot, dyert ti montoj dy dite ma vone. nese jo, sdi"
    - "2026-10-07 11:05 Me: ok"
    - "2026-10-07 16:40 Lulzim Dyert: erdhen 💪"
    - "2026-10-07 16:42 Me: dmth vlen ajo qe the?"
    - "2026-10-07 16:43 Lulzim Dyert: vlen"
  expected:
    - {party: "Lulzim Dyert", action: "dyert ti montoj", source: 0, due: 2026-10-09, status: waiting}

- id: challenge-sq-09
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-11-19 14:00 Noterja Arjola: Aktin e shitjes e përpiloj të martën"
    - "2026-11-19 14:01 Noterja Arjola: jo këtë që vjen, se jam në seminar deri më 26. Tjetrën"
    - "2026-11-19 14:06 Me: Blerësi fluturon më 4 dhjetor në 6 të mëngjesit"
    - "2026-11-19 14:10 Noterja Arjola: E di, ka kohë. Në 12 të drekës e keni gati atë ditë që thashë"
    - "2026-11-19 14:11 Me: Në rregull"
  expected:
    - {party: "Noterja Arjola", action: "Aktin e shitjes e përpiloj", source: 0, due: "2026-12-01 12:00", status: waiting}

- id: challenge-sq-10
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: counteroffer_vs_first_date
  tz: Europe/Skopje
  messages:
    - "2026-01-13 18:00 Me: Skender, a ma lan borxhin e vjetit deri te premten"
    - "2026-01-13 18:30 Skender Kasapi: kah fundi i muajit"
    - "2026-01-13 18:32 Me: jo bre, te hanen ma se largu"
    - "2026-01-13 18:40 Skender Kasapi: as e jotja as e jemja, me 22"
    - "2026-01-13 18:41 Me: 20"
    - "2026-01-13 18:45 Skender Kasapi: 22 se at dite mi paguan hoteli"
    - "2026-01-13 18:50 Me: hajt, qofte e jotja"
  expected:
    - {party: "Skender Kasapi", action: "lan borxhin e vjetit", source: 0, due: 2026-01-22, status: waiting}

- id: challenge-sq-11
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: two_actions_vs_one
  tz: Europe/Skopje
  messages:
    - "2026-06-03 20:00 Gresa Nusja: a mi qon fotot e modeleve te flokeve neser, a ma ul qmimin 20 euro, edhe a ma rezervon grimeren per 27 qershor"
    - "2026-06-03 20:02 Gresa Nusja: shume po lypi e di 🙈"
    - "2026-06-03 20:30 Me: qmimi o qaj qe o zemer"
    - "2026-06-03 20:31 Me: dy tjerat po. grimeres i flas e ta zo deri te premten"
    - "2026-06-03 20:33 Gresa Nusja: okej okej 💕"
  expected:
    - {party: me, action: "qon fotot e modeleve te flokeve", source: 0, due: 2026-06-04, status: waiting}
    - {party: me, action: "rezervon grimeren", source: 0, due: 2026-06-05, status: waiting, context: "grimeren per 27 qershor"}

- id: challenge-sq-12
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: dropped_idea_vs_promise
  tz: Europe/Tirane
  messages:
    - "2026-08-12 09:00 Me: Kompjuteri i recepsionit ngec çdo pesë minuta"
    - "2026-08-12 09:14 Kristi IT: mbase i duhet një formatim"
    - "2026-08-12 09:15 Kristi IT: prit, jo. pashë diagnostikën, s'e zgjidh formatimi"
    - "2026-08-12 09:15 Kristi IT: në vend të kësaj i ndërroj diskun nesër"
    - "2026-08-12 09:20 Me: Si ta shohësh ti, mjafton të punojë"
  expected:
    - {party: "Kristi IT", action: "ndërroj diskun", source: 3, due: 2026-08-13, status: waiting, context: "Kompjuteri i recepsionit diskun"}

- id: challenge-sq-13
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_done
  tz: Europe/Skopje
  messages:
    - "2026-03-23 09:00 Me: Bekim ma qo vertetimin e tatimeve sot"
    - "2026-03-23 09:10 Bekim Osmani: ok"
    - "2026-03-23 12:00 Bekim Osmani: <Media omitted>"
    - "2026-03-23 12:00 Bekim Osmani: urdhno"
    - "2026-03-23 12:05 Me: flm"
    - "2026-03-23 15:30 Me: tash e hapa, ky qenka i 2024es. banka se pranon"
    - "2026-03-23 15:50 Bekim Osmani: auu e paskam ngatrru. te sakten e ki te merkuren"
  expected:
    - {party: "Bekim Osmani", action: "qo vertetimin e tatimeve", source: 0, due: 2026-03-25, status: waiting}

- id: challenge-sq-14
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: reopened_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-04-06 10:00 Me: Perdet e sallonit jua qep deri të premten"
    - "2026-04-06 10:15 Zonja Lumturi: Mirë bijë"
    - "2026-04-07 09:00 Zonja Lumturi: Lëri perdet, djali thotë do marrim të gatshme"
    - "2026-04-07 09:20 Me: Si të doni, copën s'e kam prerë"
    - "2026-04-08 18:00 Zonja Lumturi: I pamë të gatshmet, si letër ishin. Bëji siç e lamë në fillim"
    - "2026-04-08 18:12 Me: Me qejf, por tani më shkon për të martën"
    - "2026-04-08 18:15 Zonja Lumturi: S'prish punë"
  expected:
    - {party: me, action: "Perdet e sallonit jua qep", source: 0, due: 2026-04-14, status: waiting}

- id: challenge-sq-15
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Skopje
  messages:
    - "2026-12-15 19:00 Enver Kombi: ormanin ta barti te lokali i ri te shtunen"
    - "2026-12-15 19:05 Me: flm Enver"
    - "2026-12-17 14:20 Me: a e din qe e shita ormanin? erdh njeri e mori me traktor qysh sot 😄"
    - "2026-12-17 14:35 Enver Kombi: hajt se ma shpetove shpinen"
    - "2026-12-17 14:36 Enver Kombi: te shtunen flej deri ne dreke pra"
  expected:
    - {party: "Enver Kombi", action: "ormanin ta barti te lokali i ri", source: 0, due: 2026-12-19, status: cancelled}

- id: challenge-sq-16
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_progress
  tz: Europe/Skopje
  messages:
    - "2026-01-06 08:00 Me: Rrahman a ma ndreq pompen e ngrohjes ne ordinance sot, pacientet po rrijne me pallto"
    - "2026-01-06 08:20 Rrahman Ngrohja: po doktor"
    - "2026-01-06 13:45 Me: dola prej operacionit, 24 grade brenda! as ste pashe kur hyne e dule"
    - "2026-01-06 13:58 Rrahman Ngrohja: si hajn 😎"
    - "2026-01-06 13:59 Rrahman Ngrohja: veq ni kondenzator kish qene"
  expected:
    - {party: "Rrahman Ngrohja", action: "ndreq pompen e ngrohjes", source: 0, due: 2026-01-06, status: done}

- id: challenge-sq-17
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_progress
  tz: Europe/Tirane
  messages:
    - "2026-07-02 10:00 Julian Importi: Të kaloj 180 mijë lekët nesër"
    - "2026-07-02 10:10 Me: Ok"
    - "2026-07-03 15:00 Julian Importi: <Media omitted>"
    - "2026-07-03 15:00 Julian Importi: urdhërpagesa, gati"
    - "2026-07-03 15:20 Me: Këtu shkruan \"në pritje të miratimit\""
    - "2026-07-03 15:31 Julian Importi: ah po, do edhe firmën e dytë. praktikisht e kryer është"
    - "2026-07-03 15:33 Me: Praktikisht llogaria ime është bosh"
    - "2026-07-03 15:40 Julian Importi: të hënën niset, pa diskutim"
  expected:
    - {party: "Julian Importi", action: "kaloj 180 mijë lekët", source: 0, due: 2026-07-06, status: waiting}

- id: challenge-sq-18
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: implicit_delivery_vs_progress
  tz: Europe/Skopje
  messages:
    - "2026-10-26 09:00 Vlora: numrin e llogarise se furnitorit ta gjej sot"
    - "2026-10-26 09:02 Taulant: e une e qoj kombin ne teknik neser"
    - "2026-10-26 09:05 Me: ok ekipa"
    - "2026-10-26 11:40 Taulant: a ka kafe ne zyre"
    - "2026-10-26 11:52 Vlora: 300 0000 1234 567"
    - "2026-10-26 11:52 Vlora: ska kafe"
    - "2026-10-26 12:10 Me: shkoi pagesa, ish i sakte"
    - "2026-10-27 16:00 Me: Tali kombi?"
    - "2026-10-27 16:12 Taulant: i lam, i mbushun me nafte, gomat e reja ✅"
    - "2026-10-27 16:13 Me: e tekniku"
    - "2026-10-27 16:20 Taulant: e po aty sarrita. te enjten"
  expected:
    - {party: "Vlora", action: "numrin e llogarise se furnitorit ta gjej", source: 0, due: 2026-10-26, status: done}
    - {party: "Taulant", action: "qoj kombin ne teknik", source: 1, due: 2026-10-29, status: waiting}
