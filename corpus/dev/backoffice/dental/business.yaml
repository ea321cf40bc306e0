# Everything here is invented; the cases beside it are model-labelled.
name: Example Vardar Dental
timezone: Europe/Skopje
country: MK
languages: [mk, sq, en]
emergency_number: "112"
owner_phone: "+38970000001"

hours:
  mon-fri: ["09:00-13:00", "14:00-18:00"]
  sat: ["09:00-13:00"]

services:
  - id: checkup
    minutes: 30
    names:
      en: [Check-up, checkup]
  - id: cleaning
    minutes: 30
    names:
      en: [Teeth cleaning, cleaning]
  - id: filling
    minutes: 45
    names:
      en: [Filling]
  - id: root_canal
    minutes: 60
    names:
      en: [Root canal]

staff:
  - id: vesna
    name: Dr Vesna Primerova
    services: [checkup, cleaning, filling]
  - id: ilir
    name: Dr Ilir Shembulli
    services: [checkup, cleaning, filling, root_canal]

operators:
  - {name: Mila Example, email: mila@example.com, team: Reception}
  - {name: Dardan Example, email: dardan@example.com, team: Reception}
  - {name: Sonja Example, email: sonja@example.com, team: Billing}
  - {name: Petar Example, email: petar@example.com, team: Aftercare}

templates:
  - name: welcome
    language: en
    body: "Hello {{name}}, welcome to Example Vardar Dental."
  - name: checkup_reminder
    language: en
    body: "Hello {{name}}, it is time for your regular check-up."
  - name: payment_due
    language: en
    body: "Hello {{name}}, you have an open balance with us."
  - name: whitening_offer
    language: en
    body: "Hello {{name}}, whitening is 20% off this month."
  - name: holiday_hours
    language: en
    body: "Hello {{name}}, our hours change over the holidays."
  - name: feedback_request
    language: en
    body: "Hello {{name}}, how was your visit?"
