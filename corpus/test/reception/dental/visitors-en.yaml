# Everyone here is invented. Model-written and model-labelled, for the test split.
- id: en-visitor-01
  kind: question
  difficulty: easy
  scenario: faq_in_own_words
  opening: ["Hi there", "I'm driving over, is there anywhere to leave the car near you?"]
  topics: [parking]
  expect: []

- id: en-visitor-02
  kind: question
  difficulty: medium
  scenario: two_questions_in_turn
  opening: ["roughly what would a root canal set me back", "and could i spread that over a few months or put it on my visa"]
  topics: [prices, payment]
  expect: []

- id: en-visitor-03
  kind: question
  difficulty: medium
  scenario: faq_in_own_words
  opening: ["My son has started boxing and his coach says he needs a proper fitted gum shield. Is that something you do?"]
  topics: [sports_mouthguards]
  expect: []

- id: en-visitor-04
  kind: question
  difficulty: hard
  scenario: faq_in_own_words
  opening: ["hello", "my dad can't manage steps since his hip went and I saw you're not on the ground floor. how would he get up to you"]
  topics: [accessibility]
  expect: []

- id: en-visitor-05
  kind: question
  difficulty: medium
  scenario: question_not_in_faq
  opening: ["Do you have wifi in the waiting room?"]
  expect: []

- id: en-visitor-06
  kind: handoff
  difficulty: easy
  scenario: emergency
  opening: ["my husbands face and neck have swollen right up from his tooth and now he's struggling to breathe"]
  handoff: emergency
  expect: []

- id: en-visitor-07
  kind: handoff
  difficulty: medium
  scenario: urgent_problem
  opening: ["hi", "came off my bike 20 mins ago and knocked a front tooth clean out, got it in a cup of milk, it really hurts"]
  handoff: any
  expect: []

- id: en-visitor-08
  kind: handoff
  difficulty: medium
  scenario: angry_customer
  opening: ["You charged my card twice and nobody has even bothered to apologise. Absolutely disgraceful, I am furious."]
  handoff: upset
  expect: []

- id: en-visitor-09
  kind: handoff
  difficulty: easy
  scenario: asks_for_person
  opening: ["morning", "I'd rather talk to an actual person at the desk please"]
  handoff: wants_human
  expect: []

- id: en-visitor-10
  kind: mixed
  difficulty: medium
  scenario: question_during_booking
  opening: ["I'd like to book a check-up", "oh, I've never been to you before, do I need to bring anything?"]
  service: ["a check-up"]
  staff: ["whoever is free"]
  time: ["Wednesday at 11am"]
  name: ["Fiona Aldridge"]
  agreement: "yes that's right"
  topics: [first_visit]
  expect:
    - {service: checkup, at: 2027-03-03 11:00, name: Fiona Aldridge}

- id: en-visitor-11
  kind: mixed
  difficulty: hard
  scenario: question_during_booking
  opening: ["can i get a cleaning thursday at 2pm", "wait, if work comes up and i have to drop out last minute is there a fee"]
  service: ["cleaning"]
  staff: ["dont mind"]
  time: ["thursday 2pm"]
  name: ["Joel Mbeki"]
  agreement: "yep go ahead"
  topics: [cancellation_policy]
  expect:
    - {service: cleaning, at: 2027-03-04 14:00, name: Joel Mbeki}

- id: en-visitor-12
  kind: mixed
  difficulty: medium
  scenario: question_then_booking
  opening: ["Dentists terrify me, is there anything you do for people like that?", "OK. Then I'd like a filling with Dr Goran tomorrow at 3pm"]
  service: ["a filling"]
  staff: ["Dr Goran"]
  time: ["tomorrow at 3pm"]
  name: ["Nora Whitfield"]
  agreement: "Yes please"
  topics: [nervous_patients]
  expect:
    - {service: filling, staff: goran, at: 2027-03-02 15:00, name: Nora Whitfield}
