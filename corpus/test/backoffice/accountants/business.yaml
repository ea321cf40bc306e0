# Everything here is invented; the cases beside it are model-written and model-labelled.
name: Example Tally Accountants
timezone: Europe/London
country: GB
languages: [en]
emergency_number: "999"
owner_phone: "+447700900003"

hours:
  mon-fri: ["08:30-17:30"]

services:
  - id: consultation
    minutes: 30
    names:
      en: [Initial consultation, consultation]
  - id: tax_review
    minutes: 60
    names:
      en: [Tax review]
  - id: year_end
    minutes: 90
    names:
      en: [Year end meeting]

staff:
  - id: judith
    name: Judith Specimen
    services: [consultation, tax_review, year_end]
  - id: anil
    name: Anil Specimen
    services: [tax_review, year_end]
  - id: connor
    name: Connor Specimen
    services: [consultation]

operators:
  - {name: Paula Example, email: paula@example.com, team: Onboarding}
  - {name: Vikram Example, email: vikram@example.com, team: Compliance}
  - {name: Shona Example, email: shona@example.com, team: Compliance}
  - {name: Martin Example, email: martin@example.com, team: Credit control}

templates:
  - name: records_request
    language: en
    body: "Hello {{name}}, please send us your records for the year."
  - name: vat_deadline
    language: en
    body: "Hello {{name}}, your VAT return is due soon."
  - name: invoice_chaser
    language: en
    body: "Hello {{name}}, our invoice is still outstanding."
  - name: accounts_due
    language: en
    body: "Hello {{name}}, your year ends in {{year_end}}, so we will soon start on your accounts."
  - name: engagement_letter
    language: en
    body: "Hello {{name}}, your engagement letter is ready to sign."
  - name: budget_briefing
    language: en
    body: "Hello {{name}}, our notes on the Budget are out."
  - name: software_training
    language: en
    body: "Hello {{first_name}}, join our free session on {{software}}."
