- text: "take dormant off Lewis Placeman and tag him vat instead"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900322"], "arguments": {"tag": "dormant"}}, {"tool": "add_contact_tag", "targets": ["+447700900322"], "arguments": {"tag": "vat"}}]
- text: "assign Hassan Proxley to Vikram"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900326"], "arguments": {"operator_email": "vikram@example.com"}}]
- text: "close the ticket"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "what are we still waiting on from clients"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "merge the two James contacts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send the p60 template to payroll clients"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Resolve the ticket about the scanner"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "Send records_request to the landlords with more than three properties"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "anyone in retail or hospitality"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900302", "+447700900303", "+447700900305", "+447700900306", "+447700900307", "+447700900311", "+447700900314", "+447700900319", "+447700900324", "+447700900327", "+447700900329", "+447700900333", "+447700900334", "+447700900335"]}]
- text: "Send the invoice chaser to all late payers and assign them to Martin."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900302", "+447700900307", "+447700900311", "+447700900316", "+447700900317", "+447700900328", "+447700900334"], "arguments": {"template_name": "invoice_chaser"}}, {"tool": "assign_operator", "targets": ["+447700900302", "+447700900307", "+447700900311", "+447700900316", "+447700900317", "+447700900328", "+447700900334"], "arguments": {"operator_email": "martin@example.com"}}]
- text: "never send the invoice chaser to Raj"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send invoice_chaser to anyone who owes more than £500"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send budget_briefing to the clients tagged charity"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "search late payers excluding the dormant ones"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900302", "+447700900307", "+447700900311", "+447700900316", "+447700900317", "+447700900334"]}]
- text: "Beatriz signed up! remove prospect and set her package to standard"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900327"], "arguments": {"tag": "prospect"}}, {"tool": "update_contact_attributes", "targets": ["+447700900327"], "arguments": {"attributes": {"package": "standard"}}}]
- text: "add to my list: file Kenji's confirmation statement by 20 October"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "submit Nadia's VAT return to HMRC"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "change Moira's phone number to 07700 900399"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag clients with turnover above 90k as vat"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "move Amara's consultation to Monday 3pm and tell her it has been moved to Monday at 3"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900315"]}, {"tool": "send_session_message", "targets": ["+447700900315"]}]
- text: "Nudge Gemma about the August invoice, and put her with the Credit control team"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900311"]}, {"tool": "assign_team", "targets": ["+447700900311"], "arguments": {"team_name": "Credit control"}}]
- text: "Let Bruno know that the accounts are in the portal ready for signing"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900314"]}]
- text: "send them the budget briefing and tag them briefed"
  before: ["find limited company clients in the consulting sector"]
  category: two_steps
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900309", "+447700900322", "+447700900323", "+447700900332"], "arguments": {"template_name": "budget_briefing"}}, {"tool": "add_contact_tag", "targets": ["+447700900309", "+447700900322", "+447700900323", "+447700900332"], "arguments": {"tag": "briefed"}}]
- text: "Wendy owes us her rental statements by next Tuesday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "Tariq and Amara should both get the engagement letter template"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900306", "+447700900315"], "arguments": {"template_name": "engagement_letter"}}]
- text: "Which message templates can I send?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "Ruth has sent the bank statements, tick that off"
  category: close_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "cancel the commitment about the fee quote"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "drop the late payer tag from Lorna"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900317"], "arguments": {"tag": "late payer"}}]
- text: "msg James Ledgerfake: payroll has been run, payslips are on their way"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900301"]}]
- text: "pls send template records request at landlords who is not late payer"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900304", "+447700900310", "+447700900312", "+447700900321", "+447700900325", "+447700900331"], "arguments": {"template_name": "records_request"}}]
- text: "Hold off on sending vat_deadline to the vat clients"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "vat clients on sage"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900311", "+447700900318", "+447700900324"]}]
- text: "get the software training template out to the sole traders"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900302", "+447700900305", "+447700900308", "+447700900319", "+447700900320", "+447700900321", "+447700900327", "+447700900329", "+447700900334"], "arguments": {"template_name": "software_training"}}]
- text: "What do I owe Farah?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "send a template to the cis clients"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Remove the tag missing_records from all clients that have it, except Keith Bogusson."
  category: remove_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900305", "+447700900310", "+447700900320", "+447700900324", "+447700900331", "+447700900335"], "arguments": {"tag": "missing_records"}}]
- text: "Could you log a ticket that the franking machine is out of ink?"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "nobody can be booked on 29 October, block the whole office"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "Open a low priority ticket to reorder envelopes, and resolve the heater one"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}, {"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "close tickets 1 and 3"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}, {"tool": "resolve_ticket", "arguments": {"ticket_id": 3}}]
- text: "premium clients with payroll: assign to the Compliance team and tag them pension review"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900301", "+447700900309", "+447700900314", "+447700900323", "+447700900326", "+447700900335"], "arguments": {"team_name": "Compliance"}}, {"tool": "add_contact_tag", "targets": ["+447700900301", "+447700900309", "+447700900314", "+447700900323", "+447700900326", "+447700900335"], "arguments": {"tag": "pension review"}}]
- text: "give Eamon a nudge"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900320"]}]
- text: "set james's package to premium"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send \"The office closes at 3 today\" to Clive Dummond"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900304"]}]
- text: "give her the payroll tag too"
  before: ["show me Nadia Testoni"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900303"], "arguments": {"tag": "payroll"}}]
- text: "tax review for Simone, 13 Oct 2pm, with Anil"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900335"]}]
- text: "Message Cornelius Blythe that his return is filed"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "close ticket 12"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "I want see all client who is sole trader and package is basic"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900302", "+447700900308", "+447700900313", "+447700900316", "+447700900320", "+447700900334"]}]
- text: "count the clients with a December year end"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900307", "+447700900309", "+447700900314", "+447700900322", "+447700900332", "+447700900335"]}]
- text: "put Declan on the standard package"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900308"], "arguments": {"attributes": {"package": "standard"}}}]
- text: "construction clients with the vat tag -> tag reverse charge"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900301", "+447700900318", "+447700900326"], "arguments": {"tag": "reverse charge"}}]
- text: "I need you send records_request for Clive and also put him the tag missing_records"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900304"], "arguments": {"template_name": "records_request"}}, {"tool": "add_contact_tag", "targets": ["+447700900304"], "arguments": {"tag": "missing_records"}}]
- text: "Has Hassan been sent the engagement letter?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "diary for friday"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "send accounts due to limited companies that aren't dormant"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900301", "+447700900303", "+447700900307", "+447700900309", "+447700900311", "+447700900312", "+447700900314", "+447700900318", "+447700900323", "+447700900326", "+447700900332", "+447700900333", "+447700900335"], "arguments": {"template_name": "accounts_due"}}]
- text: "When is Yvonne Stubley's next appointment?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "tag as migrate everybody whose software is not Xero"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900302", "+447700900304", "+447700900305", "+447700900306", "+447700900307", "+447700900308", "+447700900311", "+447700900313", "+447700900314", "+447700900316", "+447700900317", "+447700900318", "+447700900320", "+447700900321", "+447700900322", "+447700900324", "+447700900325", "+447700900327", "+447700900328", "+447700900329", "+447700900330", "+447700900331", "+447700900333", "+447700900334", "+447700900336"], "arguments": {"tag": "migrate"}}]
- text: "Please send the VAT deadline template to all vat clients."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900301", "+447700900303", "+447700900305", "+447700900309", "+447700900311", "+447700900314", "+447700900318", "+447700900319", "+447700900324", "+447700900326", "+447700900332", "+447700900334"], "arguments": {"template_name": "vat_deadline"}}]
- text: "why is Norman tagged dormant"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag the QuickBooks users webinar, then send them software_training"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900305", "+447700900308", "+447700900314", "+447700900320", "+447700900321", "+447700900327", "+447700900331", "+447700900334"], "arguments": {"tag": "webinar"}}, {"tool": "send_template_message", "targets": ["+447700900305", "+447700900308", "+447700900314", "+447700900320", "+447700900321", "+447700900327", "+447700900331", "+447700900334"], "arguments": {"template_name": "software_training"}}]
- text: "push Raj's tax review back to 4pm tomorrow"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900312"]}]
- text: "remove the audit tag from Ingrid"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Book a consultation for Tilly Draftwood with Connor on Monday at 11."
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900325"]}]
- text: "Block Anil's diary on 19 October from 1pm to 5pm"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "show contacts that are neither sole trader nor limited company"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900304", "+447700900306", "+447700900310", "+447700900315", "+447700900317", "+447700900325", "+447700900330", "+447700900331", "+447700900336"]}]
- text: "Please reschedule Otis Makeshift to 15 October at 10:00"
  category: move_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900330"]}]
- text: "send Roland's conversation to credit control"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900334"], "arguments": {"team_name": "Credit control"}}]
- text: "is it worth moving Sylvia to the standard package?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "which limited company clients don't have the payroll tag?"
  category: search_contacts
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900303", "+447700900311", "+447700900312", "+447700900318", "+447700900322", "+447700900324", "+447700900328", "+447700900332", "+447700900333"]}]
- text: "Give me a list of our landlords."
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900304", "+447700900310", "+447700900312", "+447700900317", "+447700900321", "+447700900325", "+447700900331"]}]
- text: "Wesley's paperwork came in, so remove missing records from him"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900310"], "arguments": {"tag": "missing_records"}}]
- text: "set sector to retail and software to QuickBooks for Glenn Nobodie"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900336"], "arguments": {"attributes": {"sector": "retail", "software": "QuickBooks"}}}]
- text: "first send accounts_due to clients with year end June, after that tag them as notified"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900303", "+447700900311", "+447700900318", "+447700900323", "+447700900328", "+447700900333"], "arguments": {"template_name": "accounts_due"}}, {"tool": "add_contact_tag", "targets": ["+447700900303", "+447700900311", "+447700900318", "+447700900323", "+447700900328", "+447700900333"], "arguments": {"tag": "notified"}}]
- text: "please don't tag Ruth as a late payer"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "show me the wording of engagement_letter"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "engagement_letter"}}]
- text: "ticket #5 is fixed, close it"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 5}}]
- text: "can u send invoice chaser to gemma"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900311"], "arguments": {"template_name": "invoice_chaser"}}]
- text: "send Abigail engagement_letter & pass her to Paula"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900333"], "arguments": {"template_name": "engagement_letter"}}, {"tool": "assign_operator", "targets": ["+447700900333"], "arguments": {"operator_email": "paula@example.com"}}]
- text: "raise an invoice for Bruno for £850"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Flag Duncan Figmore as a late payer"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900324"], "arguments": {"tag": "late payer"}}]
- text: "records_request > everyone tagged missing_records"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900305", "+447700900310", "+447700900316", "+447700900320", "+447700900324", "+447700900331", "+447700900335"], "arguments": {"template_name": "records_request"}}]
- text: "schedule vat_deadline for Friday 9am to vat clients in hospitality"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900303", "+447700900311", "+447700900314", "+447700900334"], "arguments": {"template_name": "vat_deadline"}}]
- text: "assign the difficult clients to Martin"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Raj Examplar's year end is now September"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900312"], "arguments": {"attributes": {"year_end": "September"}}}]
- text: "info +447700900319"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900319"]}]
- text: "Broadcast budget_briefing to all contacts other than prospects"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900301", "+447700900302", "+447700900303", "+447700900304", "+447700900305", "+447700900307", "+447700900308", "+447700900309", "+447700900310", "+447700900311", "+447700900312", "+447700900313", "+447700900314", "+447700900316", "+447700900317", "+447700900318", "+447700900319", "+447700900320", "+447700900321", "+447700900322", "+447700900323", "+447700900324", "+447700900326", "+447700900328", "+447700900329", "+447700900331", "+447700900332", "+447700900334", "+447700900335", "+447700900336"], "arguments": {"template_name": "budget_briefing"}}]
- text: "Who is Ingrid Provson?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900309"]}]
- text: "take Harriet and Roland off the vat list"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900319", "+447700900334"], "arguments": {"tag": "vat"}}]
- text: "switch software to Xero for all the Sage clients"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900302", "+447700900307", "+447700900311", "+447700900318", "+447700900324", "+447700900329", "+447700900333"], "arguments": {"attributes": {"software": "Xero"}}}]
- text: "Kindly tag all sole traders and landlords with self assessment."
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900302", "+447700900304", "+447700900305", "+447700900308", "+447700900310", "+447700900312", "+447700900313", "+447700900316", "+447700900317", "+447700900319", "+447700900320", "+447700900321", "+447700900325", "+447700900327", "+447700900329", "+447700900331", "+447700900334"], "arguments": {"tag": "self assessment"}}]
- text: "and which of those use Xero?"
  before: ["list the payroll clients"]
  category: search_contacts
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "search_contacts", "targets": ["+447700900301", "+447700900309", "+447700900323", "+447700900326", "+447700900335"]}]
- text: "udpate package to basic for all prospects"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900306", "+447700900315", "+447700900325", "+447700900327", "+447700900330", "+447700900333"], "arguments": {"attributes": {"package": "basic"}}}]
- text: "hand every late payer on the basic package to martin"
  category: assign_operator
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900302", "+447700900316", "+447700900317", "+447700900328", "+447700900334"], "arguments": {"operator_email": "martin@example.com"}}]
- text: "stick a vat tag on Cerys"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900329"], "arguments": {"tag": "vat"}}]
- text: "Shona is taking over the cis clients"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900308", "+447700900316", "+447700900318", "+447700900320", "+447700900326"], "arguments": {"operator_email": "shona@example.com"}}]
- text: "new ticket - HMRC agent login has stopped working, high priority"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "change Kenji's package to premium; assign him to Shona"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900332"], "arguments": {"attributes": {"package": "premium"}}}, {"tool": "assign_operator", "targets": ["+447700900332"], "arguments": {"operator_email": "shona@example.com"}}]
- text: "what tags does keith have"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900316"]}]
- text: "add James Mocksworth and Sylvia to missing_records"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900302", "+447700900313"], "arguments": {"tag": "missing_records"}}]
- text: "same to Moira please"
  before: ["send invoice_chaser to Norman Fauxton"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900307"], "arguments": {"template_name": "invoice_chaser"}}]
- text: "cancle Pavel's booking"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900318"]}]
- text: "Send reminders for all overdue commitments"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900305", "+447700900311", "+447700900320"]}]
- text: "Route all prospects to the Onboarding team, please."
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900306", "+447700900315", "+447700900325", "+447700900327", "+447700900330", "+447700900333"], "arguments": {"team_name": "Onboarding"}}]
- text: "assign James to Vikram"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Tag the prospects"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "cancel Friday's appointments and message those clients: sorry, the office is closed on Friday, we will call to rearrange"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900315", "+447700900318"]}, {"tool": "send_session_message", "targets": ["+447700900315", "+447700900318"]}]
- text: "cancel all of Judith's meetings tomorrow"
  category: cancel_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900309", "+447700900312"]}]
- text: "list templates"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
