# Everything here is invented; the cases in this folder are model-written and model-labelled.
name: Example Paws Veterinary Clinic
timezone: Asia/Jerusalem
country: IL
languages: [en, he]
emergency_number: "101"
owner_phone: "+972500000001"

hours:
  sun: ["09:00-18:00"]
  mon-thu: ["09:00-18:00"]
  fri: ["09:00-13:00"]
closed: [2027-04-22]

services:
  - {id: checkup, minutes: 30, names: {en: [Checkup, general exam], he: [בדיקה כללית]}}
  - {id: vaccination, minutes: 15, names: {en: [Vaccination, shots], he: [חיסון]}}
  - {id: dental, minutes: 60, names: {en: [Dental cleaning], he: [ניקוי שיניים]}}
  - {id: nails, minutes: 15, names: {en: [Nail trim], he: [גזיזת ציפורניים]}}

staff:
  - {id: orna, name: Dr Orna Dugmati, services: [checkup, vaccination, dental]}
  - {id: samir, name: Dr Samir Exampleman, services: [checkup, vaccination, nails]}

operators:
  - {name: Keren Placeholder, email: keren@example.com, team: Reception}
  - {name: Boaz Standin, email: boaz@example.com, team: Reception}
  - {name: Liat Specimen, email: liat@example.com, team: Nursing}
  - {name: Doron Makebelieve, email: doron@example.com, team: Billing}

templates:
  - {name: welcome, language: en, body: "Hello {{name}}, welcome to Example Paws."}
  - {name: vaccine_reminder, language: en, body: "Hello {{name}}, your pet is due for a vaccination. Reply to book."}
  - {name: payment_due, language: en, body: "Hello {{name}}, there is an open balance on your account."}
  - {name: recovery_check, language: en, body: "Hello {{name}}, how is your pet doing after the operation?"}
  - {name: tick_season, language: en, body: "Hello {{name}}, ticks are back. Ask us about protection."}
  - {name: passover_hours, language: en, body: "Hello {{name}}, we are closed on the first day of Passover."}
