# Everything here is invented; the cases in this folder are model-written and model-labelled.
name: Example Lingua Language School
timezone: Europe/Skopje
country: MK
languages: [en, mk, sq]
emergency_number: "112"
owner_phone: "+38970000001"

hours:
  mon-fri: ["09:00-20:00"]
  sat: ["09:00-14:00"]
closed: [2027-01-01, 2027-01-07]

services:
  - {id: placement, minutes: 30, names: {en: [Placement test], mk: [Тест за ниво], sq: [Testi i nivelit]}}
  - {id: private, minutes: 60, names: {en: [Private lesson], mk: [Индивидуален час], sq: [Orë private]}}
  - {id: speaking, minutes: 45, names: {en: [Speaking practice], mk: [Конверзација], sq: [Praktikë bisede]}}
  - {id: mock, minutes: 90, names: {en: [Mock exam], mk: [Пробен испит], sq: [Provim provë]}}

staff:
  - {id: vesna, name: Vesna Ucitelova, services: [placement, private, mock]}
  - {id: klaus, name: Klaus Beispielmann, services: [placement, private, speaking]}
  - {id: drita, name: Drita Mostra, services: [private, speaking, mock]}

operators:
  - {name: Mila Izmislena, email: mila@example.com, team: Admissions}
  - {name: Fatos Trilluar, email: fatos@example.com, team: Admissions}
  - {name: Zoran Izmislen, email: zoran@example.com, team: Finance}
  - {name: Irena Placeholder, email: irena@example.com, team: Student Support}

templates:
  - {name: welcome_aboard, language: en, body: "Hello {{name}}, welcome to Example Lingua."}
  - {name: renewal_reminder, language: en, body: "Hello {{name}}, your course ends soon. Reply to renew."}
  - {name: tuition_notice, language: en, body: "Hello {{name}}, your tuition instalment is due."}
  - {name: exam_dates, language: en, body: "Hello {{name}}, the spring exam dates are out."}
  - {name: summer_offer, language: en, body: "Hello {{name}}, enrol for summer by April and save 15%."}
  - {name: feedback_request, language: en, body: "Hello {{name}}, how are you finding your classes?"}
