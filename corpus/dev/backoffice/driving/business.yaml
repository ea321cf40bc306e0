# Everything here is invented; the cases beside it are model-labelled.
name: Example Greenlight Driving School
timezone: Europe/London
country: GB
languages: [en]
emergency_number: "999"
owner_phone: "+447700900003"

hours:
  mon-fri: ["08:00-20:00"]
  sat: ["08:00-17:00"]

services:
  - id: lesson
    minutes: 60
    names:
      en: [Driving lesson, lesson]
  - id: mock
    minutes: 90
    names:
      en: [Mock test, mock]
  - id: motorway
    minutes: 120
    names:
      en: [Motorway session, motorway]

staff:
  - id: barry
    name: Barry Specimen
    services: [lesson, mock, motorway]
  - id: sunita
    name: Sunita Specimen
    services: [lesson, mock]
  - id: owen
    name: Owen Specimen
    services: [lesson, motorway]

operators:
  - {name: Tracey Example, email: tracey@example.com, team: Office}
  - {name: Imran Example, email: imran@example.com, team: Admissions}
  - {name: Beth Example, email: beth@example.com, team: Admissions}
  - {name: Gordon Example, email: gordon@example.com, team: Finance}

templates:
  - name: price_list
    language: en
    body: "Hello {{name}}, a lesson is 38 pounds, and a block of ten is 350."
  - name: balance_reminder
    language: en
    body: "Hello {{name}}, there is a balance to pay on your lessons."
  - name: test_day_checklist
    language: en
    body: "Hello {{name}}, bring your licence to the {{centre}} test centre, ten minutes early."
  - name: congratulations
    language: en
    body: "Well done, {{name}}! Enjoy the road."
  - name: slot_available
    language: en
    body: "Hello {{name}}, a weekly slot has come free. Reply to take it."
  - name: block_discount
    language: en
    body: "Hello {{name}}, this month a block of ten lessons is a tenth cheaper."
  - name: winter_tips
    language: en
    body: "Hello {{name}}, clear your windows and leave a longer gap on icy roads."
