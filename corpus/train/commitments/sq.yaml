- id: train-sq-001
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: implied_vs_stated_done
  tz: Europe/Tirane
  messages:
    - "2026-06-01 11:10 Me: a i paguan sigurimet deri nesër?"
    - "2026-06-01 11:18 Teuta K: po"
    - "2026-06-02 10:05 Teuta K: i pagova"
  expected:
    - {party: "Teuta K", action: "paguan sigurimet", source: 0, due: 2026-06-02, status: done}
- id: train-sq-002
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Skopje
  messages:
    - "2026-03-20 09:30 Xhevat: Urime Bajramin usta, me fëmijë e me shëndet"
    - "2026-03-20 09:31 Me: Edhe ti, faleminderit shumë 🌙"
  expected: []
- id: train-sq-003
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-04-02 16:20 Ermal: kestin e dyte e paguaj me 15 prill"
    - "2026-04-02 16:21 Me: ne rregull"
  expected:
    - {party: "Ermal", action: "paguaj kestin e dyte", source: 0, due: 2026-04-15, status: waiting}
- id: train-sq-004
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Tirane
  messages:
    - "2026-12-08 19:40 Eriona: mos më thuaj që e harrove vërtetimin"
    - "2026-12-08 19:52 Me: e harrova. s'të gënjej"
    - "2026-12-08 19:52 Me: nuk fle sonte pa ta nisur"
    - "2026-12-08 19:57 Eriona: 🙄"
  expected:
    - {party: me, action: "nis vërtetimin", source: 2, due: 2026-12-08, status: waiting}
- id: train-sq-005
  language: sq
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Tirane
  messages:
    - "2026-02-05 10:00 Me: Anisa, i printon ti çertifikatat e kursit?"
    - "2026-02-05 10:02 Anisa: po. por emrat duhet të m'i japë Erjoni"
    - "2026-02-05 10:03 Erjon: t'i jap sot pasdite"
    - "2026-02-05 10:27 Me: dhe shtypshkronja na i sjell kopertinat të hënën"
  expected:
    - {party: "Anisa", action: "printon çertifikatat e kursit", source: 0, due: null, status: waiting}
    - {party: "Erjon", action: "jap emrat", source: 1, due: 2026-02-05, status: waiting}
    - {party: third_party, action: "shtypshkronja sjell kopertinat", source: 3, due: 2026-02-09, status: waiting}
- id: train-sq-006
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_done
  tz: Europe/Tirane
  messages:
    - "2026-07-13 13:30 Me: kadastra tha që e lëshon certifikatën këtë javë"
    - "2026-07-16 12:10 Mimoza: e kam në dorë!! po qaj"
    - "2026-07-16 12:11 Me: me shëndet ta gëzoni"
  expected:
    - {party: third_party, action: "kadastra lëshon certifikatën", source: 0, due: 2026-07-17, status: done}
- id: train-sq-007
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-01-06 09:20 Agim: a ma zgjat siguracionin e makinës"
    - "2026-01-06 09:22 Me: po, sot"
  expected:
    - {party: me, action: "zgjat siguracionin e makinës", source: 0, due: 2026-01-06, status: waiting}
- id: train-sq-008
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_hedge
  tz: Europe/Belgrade
  messages:
    - "2026-02-19 11:40 Me: Valon a mundesh me ma kry ni fasade n'mars"
    - "2026-02-19 11:41 Valon: s'po di qka me t'thane, ndoshta, varet prej puntorve"
    - "2026-02-19 11:46 Me: ani"
  expected: []
- id: train-sq-009
  language: sq
  category: args_party
  difficulty: medium
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-06-19 11:20 Elvis: une gjej kamionin, ti merr lejen nga bashkia"
    - "2026-06-19 11:25 Me: dakord"
  expected:
    - {party: "Elvis", action: "gjej kamionin", source: 0, due: null, status: waiting}
    - {party: me, action: "merr lejen nga bashkia", source: 0, due: null, status: waiting}
- id: train-sq-010
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-11-12 11:10 Me: fotot e produkteve t'i coj deri ne mesnate, videon diten e fundit te muajit"
    - "2026-11-12 11:27 Xhesi: ok. black friday e kemi me 27 po videoja eshte per dhjetorin"
  expected:
    - {party: me, action: "coj fotot e produkteve", source: 0, due: 2026-11-12, status: waiting}
    - {party: me, action: "coj videon", source: 0, due: 2026-11-30, status: waiting}
- id: train-sq-011
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: done_vs_unpromised
  tz: Europe/Belgrade
  messages:
    - "2026-10-24 19:45 Lum: e kryva shpine ma n'fund, kulmi, krejt"
    - "2026-10-24 19:46 Me: me t'mira! kush ta punoi"
    - "2026-10-24 19:48 Lum: dajt, per 3 vjet"
  expected: []
- id: train-sq-012
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: accepted_vs_ignored_request
  tz: Europe/Tirane
  messages:
    - "2026-01-20 10:15 Mirela: a ma ruani një tavolinë për 8 veta?"
    - "2026-01-20 10:17 Me: patjetër, do jua rezervoj"
  expected:
    - {party: me, action: "rezervoj një tavolinë për 8 veta", source: 0, due: null, status: waiting}
- id: train-sq-013
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-09-07 12:15 Me: Matjet i mora. Për dy javë jua montoj kuzhinën"
    - "2026-09-07 12:16 Familja Leka: Shumë mirë, ne hyjmë në tetor"
  expected:
    - {party: me, action: "montoj kuzhinën", source: 0, due: 2026-09-21, status: waiting}
- id: train-sq-014
  language: sq
  category: args_party
  difficulty: medium
  scenario: volunteer_vs_nobody
  tz: Europe/Tirane
  messages:
    - "2026-03-10 07:50 Me: duhet dikush të hapë furrën nesër në 4"
    - "2026-03-10 07:58 Altin: unë s'mundem, kam gruan në spital"
    - "2026-03-10 08:00 Rudina: e hap unë"
    - "2026-03-10 08:02 Me: rrofsh Rudina. të shkuara Altin"
  expected:
    - {party: "Rudina", action: "hap furrën", source: 0, due: 2026-03-11 04:00, status: waiting}
- id: train-sq-015
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-10-27 17:45 Me: pasneser ta sjell vajin, 20 litra"
    - "2026-10-27 17:48 Bardha: te pres"
  expected:
    - {party: me, action: "sjell vajin, 20 litra", source: 0, due: 2026-10-29, status: waiting}
- id: train-sq-016
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-09-12 11:15 Dorina: si ta mbaj orkidenë gjallë"
    - "2026-09-12 11:23 Me: ujite një herë në javë dhe mos e lër në diell"
    - "2026-09-12 11:47 Dorina: unë e ujisja çdo ditë 🥲"
  expected: []
- id: train-sq-017
  language: sq
  category: args_party
  difficulty: easy
  scenario: outside_party_vs_gossip
  tz: Europe/Tirane
  messages:
    - "2026-11-07 18:00 Sabri: djali i komshiut do iki ne gjermani si infermier"
    - "2026-11-07 18:12 Me: po ikin te gjithe"
    - "2026-11-07 18:29 Sabri: ngelem ne pleqte"
  expected: []
- id: train-sq-018
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-03-17 10:00 Me: deri te premten jua krasit ullinjte"
    - "2026-03-19 17:20 Thoma: si vajti"
    - "2026-03-19 17:22 Me: 60 rrenje bera, kane ngelur 25"
  expected:
    - {party: me, action: "krasit ullinjte", source: 0, due: 2026-03-20, status: waiting}
- id: train-sq-019
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: promise_vs_sarcasm
  tz: Europe/Tirane
  messages:
    - "2026-07-08 11:00 Bledi: ma bën falas logon? të bëj reklamë te ndjekësit"
    - "2026-07-08 11:03 Me: si jo, ta bëj që sonte, edhe qiranë do ta paguaj me ndjekës"
    - "2026-07-08 11:04 Bledi: 😂 e kuptova"
  expected: []
- id: train-sq-020
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_accepted_vs_refused
  tz: Europe/Tirane
  messages:
    - "2026-08-05 12:50 Sajmir: 500 eurot t'i jap të shtunën"
    - "2026-08-07 18:20 Sajmir: po sikur në shtator?"
    - "2026-08-07 18:21 Me: jo Sajmir, kam rrogat për të dhënë"
    - "2026-08-07 18:22 Sajmir: mirë mirë, siç e lamë"
  expected:
    - {party: "Sajmir", action: "jap 500 eurot", source: 0, due: 2026-08-08, status: waiting}
- id: train-sq-021
  language: sq
  category: lifecycle_completion
  difficulty: medium
  scenario: implied_vs_stated_done
  tz: Europe/Tirane
  messages:
    - "2026-04-22 15:05 Alketa: a ma gjen nje dado per pasditet"
    - "2026-04-22 15:22 Me: ta gjej une"
    - "2026-04-27 10:30 Me: Shpresa, 54 vjec, fillon kur te duash. numrin e ke ne email"
    - "2026-04-27 10:33 Alketa: me shpetove"
  expected:
    - {party: me, action: "gjej nje dado", source: 0, due: null, status: done}
- id: train-sq-022
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/Tirane
  messages:
    - "2026-12-16 08:55 Me: sot i bej macokut analizat e gjakut dhe i pres thonjte"
    - "2026-12-16 09:00 Enkelejda: kujdes se kafshon"
  expected:
    - {party: me, action: "bej macokut analizat e gjakut", source: 0, due: 2026-12-16, status: waiting}
    - {party: me, action: "pres thonjte", source: 0, due: 2026-12-16, status: waiting}
- id: train-sq-023
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: progress_vs_done
  tz: Europe/Tirane
  messages:
    - "2026-08-13 08:20 Me: Gerta porosit akullin, Niku rregullo cadren 14"
    - "2026-08-13 08:21 Gerta: ok"
    - "2026-08-13 08:38 Niku: tani shkoj"
    - "2026-08-13 11:15 Gerta: 10 thase, vijne ne 12"
    - "2026-08-13 11:16 Niku: u perpoqa, i eshte thyer shufra, po kerkoj nje tjeter"
  expected:
    - {party: "Gerta", action: "porosit akullin", source: 0, due: null, status: done}
    - {party: "Niku", action: "rregullo cadren 14", source: 0, due: 2026-08-13, status: waiting}
- id: train-sq-024
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_forecast
  tz: Europe/Tirane
  messages:
    - "2026-08-04 17:15 Genti: thua do kete turiste ne shtator?"
    - "2026-08-04 17:17 Me: po mbajti koha do jete plot besoj"
    - "2026-08-04 17:18 Genti: se gushti na dogji"
  expected: []
- id: train-sq-025
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: done_vs_unpromised
  tz: Europe/Tirane
  messages:
    - "2026-09-18 16:50 Me: meqe isha aty ju vajisa edhe menteshat e portes"
    - "2026-09-18 16:51 Zonja Vera: te lumshin duart bir"
  expected: []
- id: train-sq-026
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: volunteer_vs_nobody
  tz: Europe/Belgrade
  messages:
    - "2026-09-25 13:25 Me: kush i qon mostrat n'laborator"
    - "2026-09-25 13:30 Blerta: une jo, kom pacienta"
    - "2026-09-25 13:38 Driton: shi po bjen"
    - "2026-09-25 13:40 Blerta: s'je prej sheqeri Driton"
    - "2026-09-25 13:41 Driton: hajt de i qoj une sot"
  expected:
    - {party: "Driton", action: "qoj mostrat n'laborator", source: 0, due: 2026-09-25, status: waiting}
- id: train-sq-027
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_hypothetical
  tz: Europe/Tirane
  messages:
    - "2026-03-23 17:20 Taulant: inspektori na la gjobë për fikësen dhe për tabelën"
    - "2026-03-23 17:32 Me: gjobën s'ia vlen ta ankimojmë. fikëse të re blej unë nesër"
    - "2026-03-23 17:44 Taulant: tabelën e heq unë. ndonjë ditë mbase bëjmë një me drita"
  expected:
    - {party: me, action: "blej fikëse të re", source: 1, due: 2026-03-24, status: waiting}
    - {party: "Taulant", action: "heq tabelën", source: 2, due: null, status: waiting}
- id: train-sq-028
  language: sq
  category: act_vs_ignore
  difficulty: hard
  scenario: accepted_vs_ignored_request
  tz: Europe/Tirane
  messages:
    - "2026-04-13 16:05 Me: Ardi ma dergo listen e punetoreve sot"
    - "2026-04-13 16:29 Ardi: o ca trafiku te zogu i zi"
    - "2026-04-13 16:29 Ardi: 50 minuta ne vend"
    - "2026-04-13 16:30 Me: merr biciklete"
    - "2026-04-13 16:31 Ardi: me kete bark?"
  expected: []
- id: train-sq-029
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-01-26 10:20 Lorenc: mermerin ta sjell te marten"
    - "2026-01-27 08:30 Lorenc: rruga e bllokuar nga bora, ta sjell te premten"
    - "2026-01-27 08:38 Me: ska gje"
  expected:
    - {party: "Lorenc", action: "sjell mermerin", source: 0, due: 2026-01-30, status: waiting}
- id: train-sq-030
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: offer_vs_remark
  tz: Europe/Tirane
  messages:
    - "2026-11-19 09:50 Zonja Lume: Nuk po e hap dot llogarinë te e-albania"
    - "2026-11-19 09:51 Me: mos u lodhni, jua rikuperoj unë fjalëkalimin"
  expected:
    - {party: me, action: "rikuperoj fjalëkalimin", source: 1, due: null, status: waiting}
- id: train-sq-031
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-10-12 18:20 Ina: sa bukur e paskeni bere vitrinen"
    - "2026-10-12 18:32 Me: faleminderit! vajza e beri, une vetem mbajta shkallen"
  expected: []
- id: train-sq-032
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-09-10 12:00 Kujtim: tregu kaloi nga e shtuna te dielen"
    - "2026-09-10 12:01 Me: po e degjova"
  expected: []
- id: train-sq-033
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: relative_vs_calendar_date
  tz: Europe/Belgrade
  messages:
    - "2026-05-13 15:10 Me: a muni me m'i kthy skelet javen tjeter"
    - "2026-05-13 15:27 Bujar: po bre, t'i kthej"
  expected:
    - {party: "Bujar", action: "kthej skelet", source: 0, due: 2026-05-22, status: waiting}
- id: train-sq-034
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-10-16 17:35 Besa: prape e ndryshuan ligjin e fiskalizimit?"
    - "2026-10-16 17:47 Me: e shtyne hyrjen ne fuqi per vitin tjeter"
    - "2026-10-16 17:49 Besa: me mire"
  expected: []
- id: train-sq-035
  language: sq
  category: args_party
  difficulty: medium
  scenario: own_vs_outside_party
  tz: Europe/Belgrade
  messages:
    - "2026-11-23 14:40 Shpend: qka u bo me mallin"
    - "2026-11-23 14:52 Me: shpediteri tha t'merkuren e nxjerr prej doganes, po e presim"
    - "2026-11-23 14:54 Shpend: veq mos t'na vonoje"
  expected:
    - {party: third_party, action: "shpediteri nxjerr mallin prej doganes", source: 1, due: 2026-11-25, status: waiting}
- id: train-sq-036
  language: sq
  category: args_party
  difficulty: hard
  scenario: outside_party_vs_gossip
  tz: Europe/Tirane
  messages:
    - "2026-05-26 18:50 Mondi: ne film avokati i thote \"neser te nxjerr nga burgu\" dhe e nxjerr"
    - "2026-05-26 18:51 Mondi: ti pse s'je keshtu"
    - "2026-05-26 18:54 Me: ai ka skenarist"
  expected: []
- id: train-sq-037
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-07-27 19:00 Orges: cfare eshte nipti"
    - "2026-07-27 19:01 Me: numri i biznesit ne tatime"
    - "2026-07-27 19:06 Orges: aaa une thashe mos eshte ndonje nip"
  expected: []
- id: train-sq-038
  language: sq
  category: act_vs_ignore
  difficulty: easy
  scenario: promise_vs_forecast
  tz: Europe/Tirane
  messages:
    - "2026-06-10 14:05 Klodi: neser te sjell lekët e gomave"
    - "2026-06-10 14:13 Me: ok plako"
  expected:
    - {party: "Klodi", action: "sjell lekët e gomave", source: 0, due: 2026-06-11, status: waiting}
- id: train-sq-039
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: done_vs_unpromised
  tz: Europe/Skopje
  messages:
    - "2026-11-05 12:25 Ibrahim: nesër t'i sjell paletat"
    - "2026-11-06 11:40 Me: paletat erdhën, faleminderit"
  expected:
    - {party: "Ibrahim", action: "sjell paletat", source: 0, due: 2026-11-06, status: done}
- id: train-sq-040
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-07-21 11:25 Me: Përkthimin e diplomës e keni gati të enjten"
    - "2026-07-22 09:15 Kristi: ambasada ma shtyu takimin, s'ka ngut"
    - "2026-07-22 09:32 Me: atëherë po e lë për të hënën"
    - "2026-07-22 09:34 Kristi: ok"
  expected:
    - {party: me, action: "gati përkthimin e diplomës", source: 0, due: 2026-07-27, status: waiting}
- id: train-sq-041
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: accepted_vs_refused_request
  tz: Europe/Belgrade
  messages:
    - "2026-07-02 13:10 Kushtrim: a po ma lan kerrin edhe a po ma poliron"
    - "2026-07-02 13:18 Me: polirin s'e kom maqinen. e laj deri n'ora 5"
    - "2026-07-02 13:26 Kushtrim: ani boll"
  expected:
    - {party: me, action: "laj kerrin", source: 0, due: 2026-07-02 17:00, status: waiting}
- id: train-sq-042
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: promise_vs_hypothetical
  tz: Europe/Tirane
  messages:
    - "2026-10-06 21:05 Eni: po sikur te hapnim nje pike ne Durres"
    - "2026-10-06 21:10 Me: do duhej te gjenim lokal, te merrnim kredi, te punesonim dy veta"
    - "2026-10-06 21:15 Eni: u lodha vetem duke e lexuar"
    - "2026-10-06 21:32 Me: edhe une. naten"
  expected: []
- id: train-sq-043
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: offer_vs_remark
  tz: Europe/Tirane
  messages:
    - "2026-02-13 12:45 Majlinda: ka dalë myk pas dollapit, i zi fare"
    - "2026-02-13 12:48 Me: do ta trajtoj murin me solucion të hënën. s'është nga tubat"
  expected:
    - {party: me, action: "trajtoj murin me solucion", source: 1, due: 2026-02-16, status: waiting}
- id: train-sq-044
  language: sq
  category: args_party
  difficulty: easy
  scenario: outside_party_vs_gossip
  tz: Europe/Tirane
  messages:
    - "2026-05-04 10:35 Me: noterja do ta përgatisë prokurën të enjten, sapo më konfirmoi"
    - "2026-05-04 10:47 Luljeta: shumë mirë"
  expected:
    - {party: third_party, action: "noterja përgatit prokurën", source: 0, due: 2026-05-07, status: waiting}
- id: train-sq-045
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-06-15 10:05 Rezart: tenderi mbyllet me 26, mos harro"
    - "2026-06-15 10:10 Me: dosjen ta mbyll nje jave para afatit, qe te kemi kohe"
    - "2026-06-15 10:13 Rezart: keshtu te dua"
  expected:
    - {party: me, action: "mbyll dosjen", source: 1, due: 2026-06-19, status: waiting}
- id: train-sq-046
  language: sq
  category: args_required_action
  difficulty: medium
  scenario: one_vs_two_actions
  tz: Europe/Tirane
  messages:
    - "2026-06-09 16:30 Me: per pensionin me duhen libreza e punes, karta dhe certifikata familjare"
    - "2026-06-09 16:31 Xha Qemali: i sjell une te gjitha"
  expected:
    - {party: "Xha Qemali", action: "sjell librezen e punes, karten dhe certifikaten familjare", source: 0, due: null, status: waiting}
- id: train-sq-047
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: new_date_vs_second_item
  tz: Europe/Skopje
  messages:
    - "2026-11-17 09:45 Me: do t'ua qep perdet deri të shtunën"
    - "2026-11-17 09:50 Hatixhe: a mund edhe dy jastëkë t'i bëni?"
    - "2026-11-17 10:02 Me: po, edhe ata"
  expected:
    - {party: me, action: "qep perdet", source: 0, due: 2026-11-21, status: waiting}
    - {party: me, action: "bëj dy jastëkë", source: 1, due: null, status: waiting}
- id: train-sq-048
  language: sq
  category: act_vs_ignore
  difficulty: medium
  scenario: promise_vs_pleasantry
  tz: Europe/Tirane
  messages:
    - "2026-05-16 12:30 Drita: dasma shkoi për mrekulli, kërcyem deri në 4"
    - "2026-05-16 12:54 Me: u trashëgofshin!"
    - "2026-05-16 13:18 Drita: këmbët s'i ndiej. mbulesat e karrigeve do t'jua kthej të lara"
    - "2026-05-16 13:19 Me: pa merak"
  expected:
    - {party: "Drita", action: "kthej mbulesat e karrigeve të lara", source: 2, due: null, status: waiting}
- id: train-sq-049
  language: sq
  category: args_required_action
  difficulty: hard
  scenario: done_vs_unpromised
  tz: Europe/Tirane
  messages:
    - "2026-05-08 10:40 Giulia: ciao, te fatura keni shkruar 1200 në vend të 120"
    - "2026-05-08 10:42 Me: mamma mia. e anulova që tani"
    - "2026-05-08 10:44 Giulia: po tjetrën?"
    - "2026-05-08 10:52 Me: të saktën jua lëshoj pas dreke"
  expected:
    - {party: me, action: "lëshoj faturën e saktë", source: 3, due: 2026-05-08, status: waiting}
- id: train-sq-050
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Tirane
  messages:
    - "2026-04-23 14:35 Me: do t'ju nderroj ekranin e telefonit"
    - "2026-04-23 14:47 Nertila: flm shume"
  expected:
    - {party: me, action: "nderroj ekranin e telefonit", source: 0, due: null, status: waiting}
- id: train-sq-051
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: promise_vs_hedge
  tz: Europe/Skopje
  messages:
    - "2026-08-28 15:55 Lirije: a bëhet fustani deri në nëntor nëse e porosis"
    - "2026-08-28 16:03 Me: zakonisht më duhen 6 javë, po pa parë modelin s'të them dot asgjë"
    - "2026-08-28 16:20 Lirije: as dhëndrin s'e kam parë mirë 😂"
  expected: []
- id: train-sq-052
  language: sq
  category: lifecycle_update_vs_new
  difficulty: medium
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-03-02 14:55 Me: ujesjellesi premtoi ta vendose matesin deri me 6"
    - "2026-03-06 16:00 Naim: s'erdhi njeri"
    - "2026-03-06 16:24 Me: i mora. tani thone me 16"
  expected:
    - {party: third_party, action: "ujesjellesi vendos matesin", source: 0, due: 2026-03-16, status: waiting}
- id: train-sq-053
  language: sq
  category: args_party
  difficulty: medium
  scenario: outside_party_vs_gossip
  tz: Europe/Tirane
  messages:
    - "2026-09-16 20:25 Vjollca: kunata thote qe qeveria do i fali te gjitha gjobat"
    - "2026-09-16 20:42 Me: kunata jote ku punon"
    - "2026-09-16 20:59 Vjollca: parukiere"
  expected: []
- id: train-sq-054
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: status_question_vs_request
  tz: Europe/Tirane
  messages:
    - "2026-02-24 10:50 Ilir: po projekti i ndriçimit?"
    - "2026-02-24 10:58 Me: brenda javës ta dorëzoj"
    - "2026-02-24 11:01 Ilir: 👍"
  expected:
    - {party: me, action: "dorëzoj projektin e ndriçimit", source: 1, due: 2026-02-27, status: waiting}
- id: train-sq-055
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_second_item
  tz: Europe/Tirane
  messages:
    - "2026-12-01 10:30 Me: te enjten instaloj kasen te dyqani i Laprakes"
    - "2026-12-02 14:15 Ornela: na duhet nje edhe te Kombinati"
    - "2026-12-02 14:17 Me: ate e instaloj me 10. dhe te paren po e kaloj nje dite me vone"
    - "2026-12-02 14:41 Ornela: dakord"
  expected:
    - {party: me, action: "instaloj kasen te dyqani i Laprakes", source: 0, due: 2026-12-04, status: waiting}
    - {party: me, action: "instaloj kasen te Kombinati", source: 1, due: 2026-12-10, status: waiting}
- id: train-sq-056
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-07-17 09:05 Jonida: kur fillon kursi i ri?"
    - "2026-07-17 09:29 Me: më 7 shtator, të hënave dhe të enjteve"
  expected: []
- id: train-sq-057
  language: sq
  category: args_deadline
  difficulty: hard
  scenario: status_question_vs_request
  tz: Europe/Tirane
  messages:
    - "2026-03-11 13:40 Me: paratë e ekskursionit kur?"
    - "2026-03-11 13:45 Manjola: të premten marr rrogën por dal vonë, kështu që t'i sjell të nesërmen në mëngjes"
    - "2026-03-11 13:53 Me: ok, nisja është më 28"
  expected:
    - {party: "Manjola", action: "sjell paratë e ekskursionit", source: 1, due: 2026-03-14, status: waiting}
- id: train-sq-058
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: partial_vs_full_delivery
  tz: Europe/Tirane
  messages:
    - "2026-01-19 08:50 Dritan: sot të kaloj 80 mijë lekët"
    - "2026-01-19 16:30 Dritan: <Media omitted>"
    - "2026-01-19 16:31 Dritan: u krye"
    - "2026-01-19 16:39 Me: Dritan këtu shkruan 8 mijë"
    - "2026-01-19 16:56 Dritan: të vjetra a të reja, u ngatërrova 🤦"
  expected:
    - {party: "Dritan", action: "kaloj 80 mijë lekët", source: 0, due: 2026-01-19, status: waiting}
- id: train-sq-059
  language: sq
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/Tirane
  messages:
    - "2026-01-28 12:10 Me: a ma dergon numrin e shasise"
    - "2026-01-28 12:34 Fatos: po ta dergoj"
  expected:
    - {party: "Fatos", action: "dergoj numrin e shasise", source: 0, due: null, status: waiting}
- id: train-sq-060
  language: sq
  category: args_party
  difficulty: easy
  scenario: asker_vs_doer
  tz: Europe/Skopje
  messages:
    - "2026-08-20 15:50 Nexhat: a ma bën një çelës rezervë për kombin"
    - "2026-08-20 16:14 Me: po, ta bëj"
  expected:
    - {party: me, action: "bëj një çelës rezervë për kombin", source: 0, due: null, status: waiting}
- id: train-sq-061
  language: sq
  category: args_deadline
  difficulty: medium
  scenario: deadline_vs_other_date
  tz: Europe/Tirane
  messages:
    - "2026-12-03 18:30 Pellumb: sa zgjat garancia e kaldajes"
    - "2026-12-03 18:42 Me: 2 vjet, ty te mbaron ne maj"
    - "2026-12-03 18:43 Pellumb: pra prishet ne qershor"
  expected: []
- id: train-sq-062
  language: sq
  category: args_deadline
  difficulty: easy
  scenario: relative_vs_calendar_date
  tz: Europe/Tirane
  messages:
    - "2026-01-12 11:30 Me: Syzet do t'jua bëj gati të mërkurën"
    - "2026-01-12 11:47 Zoti Hoxha: Faleminderit"
  expected:
    - {party: me, action: "bëj gati syzet", source: 0, due: 2026-01-14, status: waiting}
- id: train-sq-063
  language: sq
  category: args_party
  difficulty: hard
  scenario: own_vs_outside_party
  tz: Europe/Skopje
  messages:
    - "2026-08-10 09:15 Me: a do ta paguash ti faturën e dritareve"
    - "2026-08-10 09:32 Afrim: jo unë, vëllai nga Zvicra. ta lëshon të premten, fola me të"
    - "2026-08-10 09:34 Me: нема проблем, e pres"
  expected:
    - {party: third_party, action: "vëllai paguan faturën e dritareve", source: 1, due: 2026-08-14, status: waiting}
- id: train-sq-064
  language: sq
  category: lifecycle_completion
  difficulty: hard
  scenario: implied_vs_stated_done
  tz: Europe/Tirane
  messages:
    - "2026-11-10 14:15 Me: nesër ta nis pjesën me furgonin e Korçës"
    - "2026-11-13 09:40 Vasil: traktori punon si sahat me atë që më çove"
    - "2026-11-13 09:41 Vasil: kur vjen këtej ke një raki"
    - "2026-11-13 09:58 Me: gëzohem"
  expected:
    - {party: me, action: "nis pjesën me furgonin e Korçës", source: 0, due: 2026-11-11, status: done}
- id: train-sq-065
  language: sq
  category: lifecycle_completion
  difficulty: easy
  scenario: partial_vs_full_delivery
  tz: Europe/Tirane
  messages:
    - "2026-02-04 09:35 Me: ta dergoj sot programin e stervitjes"
    - "2026-02-04 15:45 Me: <Media omitted>"
    - "2026-02-04 15:50 Redi: e mora, do vdes"
  expected:
    - {party: me, action: "dergoj programin e stervitjes", source: 0, due: 2026-02-04, status: done}
- id: train-sq-066
  language: sq
  category: lifecycle_update_vs_new
  difficulty: easy
  scenario: cancelled_vs_postponed
  tz: Europe/Tirane
  messages:
    - "2026-04-15 13:40 Me: nesër ju pres biletat për Milano"
    - "2026-04-15 19:10 Valbona: mos i prisni, nuk ikim më"
    - "2026-04-15 19:11 Me: në rregull"
  expected:
    - {party: me, action: "pres biletat për Milano", source: 0, due: 2026-04-16, status: cancelled}
- id: train-sq-067
  language: sq
  category: args_required_action
  difficulty: easy
  scenario: action_vs_information
  tz: Europe/Belgrade
  messages:
    - "2026-11-04 10:25 Fitore: neser e nenshkruj kontraten e qirase"
    - "2026-11-04 10:27 Me: shume mire"
  expected:
    - {party: "Fitore", action: "nenshkruj kontraten e qirase", source: 0, due: 2026-11-05, status: waiting}
- id: train-sq-068
  language: sq
  category: args_party
  difficulty: hard
  scenario: volunteer_vs_nobody
  tz: Europe/Tirane
  messages:
    - "2026-10-21 13:05 Me: kush mund te rrije te shtunen per inventarin"
    - "2026-10-21 13:29 Sara: une kam provim"
    - "2026-10-21 13:32 Kejsi: pyet Denisin"
    - "2026-10-21 13:40 Denis: Denisi ka ndeshje"
    - "2026-10-21 13:42 Me: ekip i mrekullueshem"
  expected: []
- id: train-sq-069
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: new_date_vs_news
  tz: Europe/Tirane
  messages:
    - "2026-02-12 19:15 Fation: ti vjet më the në mars, pastaj në qershor, e në fund ma mbarove në gusht"
    - "2026-02-12 19:23 Me: po ama doli varkë e mirë"
    - "2026-02-12 19:25 Fation: s'kam ankesa, veç po ia tregoja shokut 😄"
  expected: []
- id: train-sq-070
  language: sq
  category: lifecycle_update_vs_new
  difficulty: hard
  scenario: cancelled_vs_postponed
  tz: Europe/Belgrade
  messages:
    - "2026-05-18 09:10 Me: Arta raportin deri t'merkuren, Leo ti thirre servisin e liftit sot"
    - "2026-05-18 09:15 Arta: ok"
    - "2026-05-18 09:20 Leo: bon"
    - "2026-05-18 11:30 Me: Leo leje, lifti u ndreq vet"
    - "2026-05-19 15:00 Arta: a bon t'premten, sistemi ka ra"
    - "2026-05-19 15:03 Me: bon"
  expected:
    - {party: "Arta", action: "raportin", source: 0, due: 2026-05-22, status: waiting}
    - {party: "Leo", action: "thirre servisin e liftit", source: 0, due: 2026-05-18, status: cancelled}
