# Everything here is invented; the cases beside it are model-labelled.
name: Example Mortgage Advice
timezone: Europe/London
country: GB
languages: [en]
emergency_number: "999"
owner_phone: "+447700900001"

hours:
  mon-fri: ["09:00-17:30"]
  sat: ["09:00-12:00"]
closed: [2027-01-01, 2027-03-26, 2027-03-29]

services:
  - {id: consultation, minutes: 60, names: {en: [Initial consultation, consultation]}}
  - {id: rate_review, minutes: 30, names: {en: [Rate review]}}
  - {id: signing, minutes: 30, names: {en: [Paperwork signing, signing]}}
  - {id: protection, minutes: 45, names: {en: [Protection meeting, insurance meeting]}}

staff:
  - {id: helen, name: Helen Exampleworth, services: [consultation, rate_review, signing]}
  - {id: marcus, name: Marcus Sampleman, services: [consultation, rate_review, signing, protection]}

operators:
  - {name: Gemma Example, email: gemma@example.com, team: Admin}
  - {name: Craig Sample, email: craig@example.com, team: Case Handling}
  - {name: Nadia Dummy, email: nadia@example.com, team: Case Handling}
  - {name: Ewan Mockup, email: ewan@example.com, team: Compliance}

templates:
  - name: welcome
    language: en
    body: "Hello {{name}}, welcome to Example Mortgage Advice."
  - name: renewal_reminder
    language: en
    body: "Hello {{name}}, your current deal may be ending soon. Reply to talk about your options."
  - name: document_checklist
    language: en
    body: "Hello {{name}}, please send your ID, proof of income and three months of bank statements."
  - name: rate_update
    language: en
    body: "Hello {{name}}, mortgage rates have changed. Reply to see what this means for you."
  - name: meeting_reminder
    language: en
    body: "Hello {{name}}, this is a reminder of your meeting with us."
  - name: feedback_survey
    language: en
    body: "Thank you for choosing us, {{name}}. How did we do, from 1 to 5?"
