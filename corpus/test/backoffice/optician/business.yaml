# Everything here is invented; the cases beside it are model-written and model-labelled.
name: Example Clearview Opticians
timezone: Europe/London
country: GB
languages: [en]
emergency_number: "999"
owner_phone: "+447700900002"

hours:
  mon-fri: ["09:00-18:00"]
  sat: ["09:00-14:00"]

services:
  - id: eye_test
    minutes: 30
    names:
      en: [Eye test, eye exam, sight test]
  - id: lens_fitting
    minutes: 45
    names:
      en: [Contact lens fitting, lens fitting]
  - id: adjustment
    minutes: 15
    names:
      en: [Frame adjustment, adjustment]

staff:
  - id: meera
    name: Meera Specimen
    services: [eye_test, lens_fitting]
  - id: howard
    name: Howard Specimen
    services: [eye_test]
  - id: tess
    name: Tess Specimen
    services: [lens_fitting, adjustment]

operators:
  - {name: Bev Example, email: bev@example.com, team: Reception}
  - {name: Imran Example, email: imran@example.com, team: Dispensing}
  - {name: Lottie Example, email: lottie@example.com, team: Dispensing}
  - {name: Gordon Example, email: gordon@example.com, team: Aftercare}

templates:
  - name: eye_test_recall
    language: en
    body: "Hello {{name}}, it is time for your next eye test."
  - name: glasses_ready
    language: en
    body: "Hello {{name}}, your glasses are ready at our {{branch}} shop."
  - name: lens_reorder
    language: en
    body: "Hello {{name}}, shall we order more of your {{brand}} lenses?"
  - name: sunglasses_sale
    language: en
    body: "Hello {{name}}, prescription sunglasses are a fifth off this month."
  - name: review_request
    language: en
    body: "Hello {{name}}, would you leave us a review?"
  - name: balance_due
    language: en
    body: "Hello {{name}}, there is a balance to pay on your order."
