# Everything here is invented; the cases beside it are model-labelled.
name: Example Ironworks Gym
timezone: Europe/London
country: GB
languages: [en]
emergency_number: "999"
owner_phone: "+447700900001"

hours:
  mon-fri: ["06:00-21:00"]
  sat: ["08:00-16:00"]

services:
  - id: induction
    minutes: 30
    names:
      en: [Induction]
  - id: pt
    minutes: 60
    names:
      en: [Personal training, PT, PT session]
  - id: massage
    minutes: 45
    names:
      en: [Sports massage, massage]

staff:
  - id: jake
    name: Jake Specimen
    services: [induction, pt]
  - id: nina
    name: Nina Specimen
    services: [induction, pt]
  - id: rob
    name: Rob Specimen
    services: [massage]

operators:
  - {name: Kelly Example, email: kelly@example.com, team: Front desk}
  - {name: Dean Example, email: dean@example.com, team: Sales}
  - {name: Aisha Example, email: aisha@example.com, team: Sales}
  - {name: Colin Example, email: colin@example.com, team: Accounts}

templates:
  - name: welcome
    language: en
    body: "Hello {{name}}, welcome to Example Ironworks Gym."
  - name: renewal_reminder
    language: en
    body: "Hello {{name}}, your membership is due for renewal."
  - name: missed_payment
    language: en
    body: "Hello {{name}}, your last payment did not go through."
  - name: win_back
    language: en
    body: "Hello {{name}}, come back and get your first month free."
  - name: class_timetable
    language: en
    body: "Hello {{name}}, the new class timetable is out."
  - name: refer_a_friend
    language: en
    body: "Hello {{name}}, refer a friend and you both get a free week."
