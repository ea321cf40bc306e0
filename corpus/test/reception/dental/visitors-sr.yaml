# Everyone here is invented. Model-written and model-labelled, without running the engine.
- id: sr-question-01
  kind: question
  difficulty: easy
  scenario: faq_in_own_words
  opening: ["Dobro jutro, ćerka mi ima tri i po godine, da li radite sa tako malom decom?"]
  topics: [children]
  expect: []

- id: sr-question-02
  kind: question
  difficulty: medium
  scenario: faq_in_own_words
  opening: ["pozdrav", "jel moze kod vas da se snimi cela vilica ili moram negde drugde"]
  topics: [xray]
  expect: []

- id: sr-question-03
  kind: question
  difficulty: medium
  scenario: two_questions
  opening: ["Отац ми је у колицима, може ли он уопште да уђе до вас?", "И да ли се већи износ може платити на рате?"]
  topics: [accessibility, payment]
  expect: []

- id: sr-question-04
  kind: question
  difficulty: hard
  scenario: faq_told_as_a_story
  opening: ["dobar dan", "radim u Lincu i dole sam samo nedelju dana godisnje", "a imam dosta toga za sredjivanje, jel moze to sve da se stigne u jednom dolasku"]
  topics: [living_abroad]
  expect: []

- id: sr-handoff-01
  kind: handoff
  difficulty: medium
  scenario: unanswerable_question
  opening: ["Zdravo", "Da li lepite cirkone na zube, onaj ukrasni nakit?"]
  handoff: any
  expect: []

- id: sr-handoff-02
  kind: handoff
  difficulty: medium
  scenario: emergency
  opening: ["sin je pao s bicikla na lice, izbio zube, krv ne staje i onesvestio se sta da radim"]
  handoff: emergency
  expect: []

- id: sr-handoff-03
  kind: handoff
  difficulty: hard
  scenario: angry_customer
  opening: ["Svaka vam cast, stvarno. Dvaput ste mi skinuli pare za istu stvar i jos se pravite ludi", "Prijavicu vas inspekciji"]
  handoff: upset
  expect: []

- id: sr-handoff-04
  kind: handoff
  difficulty: easy
  scenario: asks_for_a_person
  opening: ["Молим вас, спојите ме са неким од запослених."]
  handoff: wants_human
  expect: []

- id: sr-mixed-01
  kind: mixed
  difficulty: easy
  scenario: question_then_booking
  opening: ["Pošto je kod vas skidanje kamenca?", "Odlično, zakažite mi skidanje kamenca u petak u 10"]
  service: ["skidanje kamenca"]
  staff: ["nije bitno kod koga"]
  time: ["petak u 10"]
  name: ["Dragoslava Vukmirović"]
  agreement: "Da, potvrđujem"
  topics: [prices]
  expect:
    - {service: cleaning, at: 2027-03-05 10:00, name: Dragoslava Vukmirović}

- id: sr-mixed-02
  kind: mixed
  difficulty: medium
  scenario: question_during_booking
  opening: ["cao, treba da zategnem protezu"]
  service: ["zatezanje fiksne proteze"]
  staff: ["kod dr Lejle"]
  time: ["a ako mi nesto iskrsne pa ne dodjem, jel se to naplacuje?", "u cetvrtak u 16h"]
  name: ["Vukasin Trajkovic"]
  agreement: "vazi"
  topics: [cancellation_policy]
  expect:
    - {service: braces, staff: lejla, at: 2027-03-04 16:00, name: Vukasin Trajkovic}

- id: sr-mixed-03
  kind: mixed
  difficulty: hard
  scenario: question_during_booking
  opening: ["dobar dan", "htela bih da izvadim zub u subotu u pola 11"]
  service: ["vadjenje zuba"]
  staff: ["ko god radi"]
  time: ["subota u pola 11"]
  name: ["samo da znate ja umirem od straha kad vidim iglu, imate li nesto za takve ko ja?", "Smilja Dobrosavljevic"]
  agreement: "moze, hvala"
  topics: [nervous_patients]
  expect:
    - {service: extraction, staff: goran, at: 2027-03-06 10:30, name: Smilja Dobrosavljevic}

- id: sr-mixed-04
  kind: mixed
  difficulty: medium
  scenario: question_then_person
  opening: ["pravite li gume za zube za boks", "ok a mogu li da popricam s nekim uzivo, treba mi za ceo klub"]
  topics: [sports_mouthguards]
  handoff: wants_human
  expect: []
