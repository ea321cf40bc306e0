- text: "please do not send payment_due to the unpaid from Tetovo"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "cancel all bookings of Dr Vesna for tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+38970000103", "+38970000107"]}]
- text: "Please create ticket for broken door bell"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "find vip patients from Skopje and send to them whitening_offer"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000103", "+38970000112", "+38970000130", "+38970000135"], "arguments": {"template_name": "whitening_offer"}}]
- text: "send checkup_reminder to Drita, Ivana and Svetlana"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send payment due template to the unpaid, except Marko"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000104", "+38970000106", "+38970000110", "+38970000116", "+38970000118", "+38970000121", "+38970000123", "+38970000131", "+38970000132", "+38970000133"], "arguments": {"template_name": "payment_due"}}]
- text: "what appointments we have tomorrow?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "send payment_due to all unpaid except Trajko"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "put tag vip to some of the implant patients"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "I want see patients from Veles or from Ohrid"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000102", "+38970000106", "+38970000109", "+38970000110", "+38970000111", "+38970000114", "+38970000116", "+38970000122", "+38970000131"]}]
- text: "which commitments are overdue?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "now send to them holiday_hours"
  before: ["show patients from Ohrid"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+38970000102", "+38970000111", "+38970000116", "+38970000122", "+38970000131"], "arguments": {"template_name": "holiday_hours"}}]
- text: "send feedback_request to half of patients from Skopje"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send checkup_reminder to recall-due patients older from 60 years"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send message to Agron: please come 10 minutes more early"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000121"]}]
- text: "open please profile of Elena Mostrova"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000102"]}]
- text: "please tag +38970000123 as nervous"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000123"], "arguments": {"tag": "nervous"}}]
- text: "patients with source instagram please tag like social"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000107", "+38970000108", "+38970000113", "+38970000119", "+38970000120", "+38970000121", "+38970000122", "+38970000132"], "arguments": {"tag": "social"}}]
- text: "search implant patients which are not vip"
  category: search_contacts
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+38970000105", "+38970000106", "+38970000108", "+38970000118", "+38970000132", "+38970000133"]}]
- text: "write down that Darko will send the x-ray until Friday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "put tag west on all patients from Tetovo and Ohrid"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000101", "+38970000102", "+38970000105", "+38970000107", "+38970000111", "+38970000115", "+38970000116", "+38970000117", "+38970000122", "+38970000123", "+38970000128", "+38970000131"], "arguments": {"tag": "west"}}]
- text: "pls send holiday hours to all contacts"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000102", "+38970000103", "+38970000104", "+38970000105", "+38970000106", "+38970000107", "+38970000108", "+38970000109", "+38970000110", "+38970000111", "+38970000112", "+38970000113", "+38970000114", "+38970000115", "+38970000116", "+38970000117", "+38970000118", "+38970000119", "+38970000120", "+38970000121", "+38970000122", "+38970000123", "+38970000124", "+38970000125", "+38970000126", "+38970000127", "+38970000128", "+38970000129", "+38970000130", "+38970000131", "+38970000132", "+38970000133", "+38970000134", "+38970000135", "+38970000136"], "arguments": {"template_name": "holiday_hours"}}]
- text: "give me informations for Biljana Testovska"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000105"]}]
- text: "what is written in template whitening_offer"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "whitening_offer"}}]
- text: "delete the tag recall-due from patients who are from Kumanovo"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000125", "+38970000132", "+38970000134"], "arguments": {"tag": "recall-due"}}]
- text: "update Dejan Testovski: city Kumanovo, insurance private"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000117"], "arguments": {"attributes": {"city": "Kumanovo", "insurance": "private"}}}]
- text: "for all family plan patients make insurance to be private"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000101", "+38970000112", "+38970000114", "+38970000115", "+38970000128", "+38970000134", "+38970000136"], "arguments": {"attributes": {"insurance": "private"}}}]
- text: "remove unpaid tag from every vip except Teuta"
  category: remove_contact_tag
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000101", "+38970000103", "+38970000110", "+38970000111", "+38970000113", "+38970000117", "+38970000122", "+38970000130", "+38970000134", "+38970000135"], "arguments": {"tag": "unpaid"}}]
- text: "make one ticket that the sink in room 2 is leaking"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "cancel tomorrow appointments of the patients who have flu"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "what tags is having Besnik?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000110"]}]
- text: "resolve please the ticket for the sterilizer"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}]
- text: "did we sent already welcome to the new patients?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "to patients with tag braces or veneers send checkup_reminder"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remove tag nervous from patients who are feeling better now"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send payment_due to unpaid patients from Skopje and after assign them to Sonja"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000103", "+38970000104", "+38970000118", "+38970000121", "+38970000133"], "arguments": {"template_name": "payment_due"}}, {"tool": "assign_operator", "targets": ["+38970000103", "+38970000104", "+38970000118", "+38970000121", "+38970000133"], "arguments": {"operator_email": "sonja@example.com"}}]
- text: "ticket 4 mark it like resolved"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "set language sq for the braces patients from Tetovo"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000105", "+38970000107"], "arguments": {"attributes": {"language": "sq"}}}]
- text: "send holiday_hours to patients from Tetovo, Gostivar and Kumanovo"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "to new patients send welcome and also put them tag greeted"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000104", "+38970000105", "+38970000108", "+38970000109", "+38970000113", "+38970000119", "+38970000120", "+38970000123", "+38970000129", "+38970000135"], "arguments": {"template_name": "welcome"}}, {"tool": "add_contact_tag", "targets": ["+38970000104", "+38970000105", "+38970000108", "+38970000109", "+38970000113", "+38970000119", "+38970000120", "+38970000123", "+38970000129", "+38970000135"], "arguments": {"tag": "greeted"}}]
- text: "Hannah please assign to team aftercare"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000132"], "arguments": {"team_name": "Aftercare"}}]
- text: "give the chat of Valon to Mila"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000127"], "arguments": {"operator_email": "mila@example.com"}}]
- text: "Mark with recall-due the braces patients which don't have tag new_patient"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000102", "+38970000107", "+38970000121", "+38970000125", "+38970000126", "+38970000130", "+38970000131", "+38970000133"], "arguments": {"tag": "recall-due"}}]
- text: "who received whitening_offer the last month"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Jasmina and Fatmir, add them tag implant"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000114", "+38970000115"], "arguments": {"tag": "implant"}}]
- text: "write to Katerina \"Your crown is arrived from the lab\""
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000116"]}]
- text: "close commitment number 3"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "send whitening offer to few vip from Kumanovo"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "from Marko remove the tag unpaid"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000103"], "arguments": {"tag": "unpaid"}}]
- text: "block for Dr Ilir time off on 12 March, whole day"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "take out tag new_patient from all patients in Skopje"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000103", "+38970000104", "+38970000108", "+38970000112", "+38970000118", "+38970000119", "+38970000120", "+38970000121", "+38970000124", "+38970000126", "+38970000129", "+38970000130", "+38970000133", "+38970000135", "+38970000136"], "arguments": {"tag": "new_patient"}}]
- text: "remove from Ivana tag new_patient and put her tag vip"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000109"], "arguments": {"tag": "new_patient"}}, {"tool": "add_contact_tag", "targets": ["+38970000109"], "arguments": {"tag": "vip"}}]
- text: "Send please the welcome template to all new patients"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000104", "+38970000105", "+38970000108", "+38970000109", "+38970000113", "+38970000119", "+38970000120", "+38970000123", "+38970000129", "+38970000135"], "arguments": {"template_name": "welcome"}}]
- text: "add the tag translator for everyone whose language is en"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000104", "+38970000128", "+38970000131", "+38970000132", "+38970000134"], "arguments": {"tag": "translator"}}]
- text: "take off braces tag of Drita Testaj"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+38970000107"], "arguments": {"tag": "braces"}}]
- text: "send welcome to patients with language sq or tr"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "holiday_hours must go to all who speak Albanian"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000101", "+38970000105", "+38970000107", "+38970000108", "+38970000109", "+38970000111", "+38970000112", "+38970000115", "+38970000121", "+38970000124", "+38970000125", "+38970000129"], "arguments": {"template_name": "holiday_hours"}}]
- text: "how many patients we have with private insurance"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000101", "+38970000103", "+38970000104", "+38970000107", "+38970000108", "+38970000111", "+38970000115", "+38970000116", "+38970000122", "+38970000123", "+38970000128", "+38970000130", "+38970000136"]}]
- text: "put to Stefan Probov the tag vip"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000108"], "arguments": {"tag": "vip"}}]
- text: "ok, assign them to Reception team"
  before: ["who has tag recall-due?"]
  category: assign_team
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_team", "targets": ["+38970000107", "+38970000109", "+38970000110", "+38970000111", "+38970000115", "+38970000122", "+38970000125", "+38970000128", "+38970000129", "+38970000130", "+38970000131", "+38970000132", "+38970000136"], "arguments": {"team_name": "Reception"}}]
- text: "open ticket with high priority: compressor is not working"
  category: create_ticket
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "tell to Snezana that her night guard is ready"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+38970000122"]}]
- text: "put tag vip on Elena"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "book Kristina for check-up 9 March at 10:00 at Dr Ilir"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+38970000136"]}]
- text: "who is the number +38970000104"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000104"]}]
- text: "show me please list from all templates"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "send holiday_hours to all family plan patients but not to the pensioners"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "show bookings of Dr Ilir for the next week"
  category: list_bookings
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "add tag family plan on Elena Testova"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000101"], "arguments": {"tag": "family plan"}}]
- text: "send whitening_offer to vip patients who are smoking"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "for patients from Skopje who live near to clinic add tag local"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "feedback_request send it on +38970000128"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000128"], "arguments": {"template_name": "feedback_request"}}]
- text: "assign to Dardan the patients that are speaking Albanian"
  category: assign_operator
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000101", "+38970000105", "+38970000107", "+38970000108", "+38970000109", "+38970000111", "+38970000112", "+38970000115", "+38970000121", "+38970000124", "+38970000125", "+38970000129"], "arguments": {"operator_email": "dardan@example.com"}}]
- text: "new ticket, low priority, we need new magazines"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "make appointment for Luan, cleaning with Dr Vesna on Thursday in 11:00"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+38970000135"]}]
- text: "send to Oliver Sample the welcome template"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000131"], "arguments": {"template_name": "welcome"}}]
- text: "give all unpaid patients to the Billing team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000103", "+38970000104", "+38970000106", "+38970000110", "+38970000116", "+38970000118", "+38970000121", "+38970000123", "+38970000131", "+38970000132", "+38970000133"], "arguments": {"team_name": "Billing"}}]
- text: "assign the braces patients to Orthodontics team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "which patients are having tag braces?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000102", "+38970000105", "+38970000107", "+38970000120", "+38970000121", "+38970000125", "+38970000126", "+38970000130", "+38970000131", "+38970000133"]}]
- text: "close the ticket number 2"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "move appointment of Biljana on Friday at 15:00"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+38970000105"]}]
- text: "give me list of vip who live in Skopje"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000103", "+38970000112", "+38970000130", "+38970000135"]}]
- text: "if Goran did not pay until Friday, send him payment_due"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "details for 070 000 111"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+38970000111"]}]
- text: "send whitening offer to patients of Kumanovo but not the ones with braces"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+38970000132", "+38970000134"], "arguments": {"template_name": "whitening_offer"}}]
- text: "I promised to Simona to send invoice tomorrow, please note it"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "implant patients without Goran assign them on team Aftercare"
  category: assign_team
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "assign_team", "targets": ["+38970000105", "+38970000108", "+38970000111", "+38970000117", "+38970000118", "+38970000122", "+38970000132", "+38970000133", "+38970000135"], "arguments": {"team_name": "Aftercare"}}]
- text: "put them tag priority please"
  before: ["find vip with state insurance"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000113", "+38970000117", "+38970000135"], "arguments": {"tag": "priority"}}]
- text: "send birthday_greeting template to vip patients from Skopje"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Please to show me all patients from Tetovo"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000101", "+38970000105", "+38970000107", "+38970000115", "+38970000117", "+38970000123", "+38970000128"]}]
- text: "nudge all patients who are late with their commitments"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+38970000104", "+38970000106"]}]
- text: "for Goran and Marko send payment_due please"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000103", "+38970000106"], "arguments": {"template_name": "payment_due"}}]
- text: "for Lindita set language en"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000118"], "arguments": {"attributes": {"language": "en"}}}]
- text: "who is with language sq and tag unpaid"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+38970000121"]}]
- text: "assign Mimoza on sonja@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+38970000130"], "arguments": {"operator_email": "sonja@example.com"}}]
- text: "Kindly send feedback request for patients with braces or with implant"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000102", "+38970000105", "+38970000106", "+38970000107", "+38970000108", "+38970000111", "+38970000117", "+38970000118", "+38970000120", "+38970000121", "+38970000122", "+38970000125", "+38970000126", "+38970000130", "+38970000131", "+38970000132", "+38970000133", "+38970000135"], "arguments": {"template_name": "feedback_request"}}]
- text: "everybody who has city Veles, change the city to Skopje"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000106", "+38970000109", "+38970000110", "+38970000114"], "arguments": {"attributes": {"city": "Skopje"}}}]
- text: "change city of Zoran in Ohrid"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+38970000113"], "arguments": {"attributes": {"city": "Ohrid"}}}]
- text: "cancel please the appointment of Stefan"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+38970000108"]}]
- text: "I want to read text of the payment due template"
  category: get_template_details
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "payment_due"}}]
- text: "which templates we have?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "send feedback_request to implant patients only in case the operation was successful"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "transfer Igor Uzorkov in Billing team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+38970000129"], "arguments": {"team_name": "Billing"}}]
- text: "sned checkup_reminder to family plan patients with language mk"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000114", "+38970000136"], "arguments": {"template_name": "checkup_reminder"}}]
- text: "tag nervous patients with gentle and then assign them to Petar"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000102", "+38970000106", "+38970000124", "+38970000127", "+38970000128", "+38970000129", "+38970000136"], "arguments": {"tag": "gentle"}}, {"tool": "assign_operator", "targets": ["+38970000102", "+38970000106", "+38970000124", "+38970000127", "+38970000128", "+38970000129", "+38970000136"], "arguments": {"operator_email": "petar@example.com"}}]
- text: "to everybody with tag recall-due send checkup_reminder"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+38970000107", "+38970000109", "+38970000110", "+38970000111", "+38970000115", "+38970000122", "+38970000125", "+38970000128", "+38970000129", "+38970000130", "+38970000131", "+38970000132", "+38970000136"], "arguments": {"template_name": "checkup_reminder"}}]
- text: "assign unpaid patients which owe more than 5000 denars to Billing team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag Marko as implant and print his x-ray"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "show me all promises which are still open"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "all who have implant and private insurance, give them tag vip"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+38970000108", "+38970000111", "+38970000122"], "arguments": {"tag": "vip"}}]
