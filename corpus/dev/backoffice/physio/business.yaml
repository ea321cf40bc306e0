# Everything here is invented; the cases beside it are model-labelled.
name: Example Riverside Physiotherapy
timezone: Europe/London
country: GB
languages: [en]
emergency_number: "999"
owner_phone: "+447700900002"

hours:
  mon-fri: ["08:00-19:00"]
  sat: ["09:00-13:00"]

services:
  - id: assessment
    minutes: 60
    names:
      en: [Initial assessment, assessment]
  - id: followup
    minutes: 30
    names:
      en: [Follow-up, follow up]
  - id: acupuncture
    minutes: 30
    names:
      en: [Acupuncture]

staff:
  - id: carys
    name: Carys Specimen
    services: [assessment, followup]
  - id: anil
    name: Anil Specimen
    services: [assessment, followup]
  - id: mei
    name: Mei Specimen
    services: [followup, acupuncture]

operators:
  - {name: Joanne Example, email: joanne@example.com, team: Reception}
  - {name: Theo Example, email: theo@example.com, team: Reception}
  - {name: Farida Example, email: farida@example.com, team: Billing}
  - {name: Martin Example, email: martin@example.com, team: Clinical}

templates:
  - name: intake_form
    language: en
    body: "Hello {{name}}, please fill in the intake form before your first visit."
  - name: exercise_reminder
    language: en
    body: "Hello {{name}}, keep going with your home exercises."
  - name: invoice_due
    language: en
    body: "Hello {{name}}, an invoice of yours is still open."
  - name: claim_update
    language: en
    body: "Hello {{name}}, we have sent your claim to {{insurer}}."
  - name: review_request
    language: en
    body: "Hello {{name}}, how was your treatment? We would welcome a review."
  - name: summer_hours
    language: en
    body: "Hello {{name}}, from June we open at 07:30 on weekdays."
