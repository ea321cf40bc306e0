services:
  - type: web
    name: keepword
    runtime: docker
    # The smaller plans have 512 MB.
    plan: standard
    healthCheckPath: /ready
    envVars:
      - key: DATABASE_URL
        fromDatabase: {name: keepword-database, property: connectionString}
      - key: KEEPWORD_SECRET_KEY
        generateValue: true
      - key: KEEPWORD_PUBLIC_URL
        sync: false

databases:
  - name: keepword-database
    plan: basic-1gb
    ipAllowList: []
