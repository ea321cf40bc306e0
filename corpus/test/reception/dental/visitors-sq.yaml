# Albanian visitors for the test split. Everyone is invented. Model-written and model-labelled.

- id: sq-question-01
  kind: question
  difficulty: easy
  scenario: faq_in_own_words
  opening: ["Përshëndetje", "Sa më kushton t'i zbardh dhëmbët te ju?"]
  topics: [prices]
  expect: []

- id: sq-question-02
  kind: question
  difficulty: medium
  scenario: two_questions
  opening: ["tung, ku bini ju saktesisht ne tetove", "e kerrin a kom ku me e lane aty afer"]
  topics: [location, parking]
  expect: []

- id: sq-question-03
  kind: question
  difficulty: hard
  scenario: faq_in_own_words
  opening: ["nana i ka 74 vjet e jeton nalt ne katund, ska kush e zbret. a dilni ju me i marr pleqte me naj kombi"]
  topics: [village_van]
  expect: []

- id: sq-question-04
  kind: question
  difficulty: medium
  scenario: faq_in_own_words
  opening: ["mirdita", "jom tu agjeru, a ma prish agjerimin uji kur punoni ne dhemb?", "flm shume"]
  topics: [ramadan]
  expect: []

- id: sq-handoff-01
  kind: handoff
  difficulty: medium
  scenario: unanswerable_question
  opening: ["Mirëdita. A vendosni implante, dhe të cilit prodhues i përdorni?"]
  handoff: any
  expect: []

- id: sq-handoff-02
  kind: handoff
  difficulty: medium
  scenario: emergency
  opening: ["burrit i o ajt ftyra e qafa prej dhembit, mezi po merr fryme e spo mundet me gelltit ndihmoni"]
  handoff: emergency
  expect: []

- id: sq-handoff-03
  kind: handoff
  difficulty: medium
  scenario: anger
  opening: ["marre ju qofte!! nje ore e gjys me late me prit te shtunen e askush as falje sme lypi. katastrofe jeni"]
  handoff: upset
  expect: []

- id: sq-handoff-04
  kind: handoff
  difficulty: easy
  scenario: asks_for_person
  opening: ["Mirëmëngjes", "Dua të flas me një njeri nga stafi ju lutem, jo me robot"]
  handoff: wants_human
  expect: []

- id: sq-mixed-01
  kind: mixed
  difficulty: easy
  scenario: question_then_booking
  opening: ["A mund të paguaj me Visa te ju?", "Atëherë dua një termin për pastrim dhëmbësh të enjten në orën 10"]
  service: ["pastrim dhëmbësh"]
  staff: ["cilido mjek"]
  time: ["të enjten në orën 10"]
  name: ["Vjollca Nuhiu"]
  agreement: "Po, faleminderit"
  topics: [payment]
  expect:
    - {service: cleaning, at: 2027-03-04 10:00, name: Vjollca Nuhiu}

- id: sq-mixed-02
  kind: mixed
  difficulty: medium
  scenario: question_mid_booking
  opening: ["tung, me duhet ni termin per plombe"]
  service: ["plombe"]
  staff: ["kushdo, ska lidhje"]
  time: ["prit pak, sa vjet garanci jepni per to", "neser ne ora 11"]
  name: ["Kastriot Emini"]
  agreement: "po bon"
  topics: [guarantee]
  expect:
    - {service: filling, at: 2027-03-02 11:00, name: Kastriot Emini}

- id: sq-mixed-03
  kind: mixed
  difficulty: hard
  scenario: question_mid_booking
  opening: ["pershendetje", "kisha dasht me e hek ni dhemb te merkuren ne 3 masdite"]
  service: ["heqje dhembi"]
  staff: ["te doktor Gorani"]
  time: ["te merkuren ne 3 masdite"]
  name: ["veq une tutna shume prej gjilpanes, a keni naj qare per kete", "Mevlude Rushiti"]
  agreement: "po ashtu, rrofshi"
  topics: [nervous_patients]
  expect:
    - {service: extraction, staff: goran, at: 2027-03-03 15:00, name: Mevlude Rushiti}

- id: sq-mixed-04
  kind: mixed
  difficulty: easy
  scenario: question_then_person
  opening: ["A e mbulon Fondi i shëndetësisë kontrollin te ju?", "Faleminderit. A mund të më lidhni me dikë nga recepsioni?"]
  topics: [insurance]
  handoff: wants_human
  expect: []
