# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: mk-question-01
  kind: question
  difficulty: easy
  scenario: faq_in_own_words
  opening: ["Добар ден", "Колку пари ќе ме излезе да си ги избелам забите?"]
  topics: [prices]
  expect: []

- id: mk-question-02
  kind: question
  difficulty: medium
  scenario: faq_in_own_words
  opening: ["zdravo, dali rabotite so sini kartoni preku fond ili se e privatno"]
  topics: [insurance]
  expect: []

- id: mk-question-03
  kind: question
  difficulty: medium
  scenario: two_questions
  opening: ["Каде точно ви е ординацијата?", "а има ли кај да ја оставам колата"]
  topics: [location, parking]
  expect: []

- id: mk-question-04
  kind: question
  difficulty: hard
  scenario: faq_told_as_a_story
  opening: ["Здраво", "Баба ми има 78 години и живее горе во Вешала, нема кој да ја симне до град. Слушнав дека вие сте ги земале старите од село, точно е?"]
  topics: [village_van]
  expect: []

- id: mk-handoff-01
  kind: handoff
  difficulty: medium
  scenario: unanswerable_question
  opening: ["Dali primate studenti po stomatologija na letna praksa?"]
  handoff: any
  expect: []

- id: mk-handoff-02
  kind: handoff
  difficulty: easy
  scenario: emergency
  opening: ["На маж ми му отече цела вилица и вратот, едвај дише и не може да голта, помогнете"]
  handoff: emergency
  expect: []

- id: mk-handoff-03
  kind: handoff
  difficulty: medium
  scenario: angry_customer
  opening: ["sram da vi e", "vo sabota saat i pol cekav i nikoj ni izvini ne mi rece. vakov bezobrazluk ne sum videl"]
  handoff: upset
  expect: []

- id: mk-handoff-04
  kind: handoff
  difficulty: easy
  scenario: asks_for_a_person
  opening: ["Добро утро", "Не сакам со автомат да се допишувам, дајте ми жив човек ве молам"]
  handoff: wants_human
  expect: []

- id: mk-mixed-01
  kind: mixed
  difficulty: easy
  scenario: question_then_booking
  opening: ["Може ли кај вас да се плати со картичка?", "Тогаш би закажала чистење заби во среда во 9"]
  service: ["чистење заби"]
  staff: ["сеедно ми е"]
  time: ["во среда во 9 наутро"]
  name: ["Велика Трпеска"]
  agreement: "Да, во ред е"
  topics: [payment]
  expect:
    - {service: cleaning, at: 2027-03-03 09:00, name: Велика Трпеска}

- id: mk-mixed-02
  kind: mixed
  difficulty: medium
  scenario: question_during_booking
  opening: ["zdravo, mi treba termin za plomba"]
  service: ["plomba"]
  staff: ["koj bilo"]
  time: ["a kolku vreme davate garancija za plombite?", "cetvrtok vo 11"]
  name: ["Damjan Zafirovski"]
  agreement: "moze, zakazete"
  topics: [guarantee]
  expect:
    - {service: filling, at: 2027-03-04 11:00, name: Damjan Zafirovski}

- id: mk-mixed-03
  kind: mixed
  difficulty: hard
  scenario: question_during_booking
  opening: ["Добар ден, сакам преглед кај д-р Горан утре во 17 часот"]
  service: ["само преглед"]
  staff: ["кај д-р Горан"]
  time: ["утре во 17"]
  name: ["Чекајте, прво ова: никогаш не сум бил кај вас, треба ли нешто да носам со себе?", "Симеон Аврамоски"]
  agreement: "Така е, фала"
  topics: [first_visit]
  expect:
    - {service: checkup, staff: goran, at: 2027-03-02 17:00, name: Симеон Аврамоски}

- id: mk-mixed-04
  kind: mixed
  difficulty: hard
  scenario: booking_then_person
  opening: ["sakam da zakazam vadenje zab", "ili ne, ostavete. podobro nekoj od recepcija da mi se javi, polesno mi e so covek da se razberam"]
  handoff: wants_human
  expect: []
