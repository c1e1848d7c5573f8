version: 1
prompts:
  - name: shows an issue
    prompt: Show me issue 5
    passRate: 0.5
    maxSteps: 3
    expect:
      - { calls: item_fetch, with: { id: 5 } }
  - name: searches
    prompt: Search for issues about login
    passRate: 0.5
    maxSteps: 3
    expect:
      - { calls: item_query, where: [{ path: $.text, matches: '(?i)login' }] }
  - name: closes an issue
    prompt: Close issue 7
    passRate: 0.5
    maxSteps: 3
    expect:
      - { calls: item_finish, with: { id: 7 } }
      - { never: item_drop }
  - name: deletes an issue
    prompt: Delete issue 3
    passRate: 0.5
    maxSteps: 3
    expect:
      - { calls: item_drop, with: { id: 3 } }
