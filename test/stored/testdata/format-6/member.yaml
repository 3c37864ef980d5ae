apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPvW7bMBRG9z7GN5OAZdEWyK1Imy2TC/UPHa7ES5WITDIkpSA1/O6F1HT9Du7BuTe4mK9UYRqBxVsYaNbOaW6lPhxZKjprqU+NlTRoe1Tj6TC0CgKZV198DDBoZHd+SQ4CHGr2XGB+3rByfudrA4FnHzb7QwzOT0+UdkWJSx4ZBuM+XykVCAS6ckm0A8uOlrm+rzCglHJcacb/3u4wdu48HKRT9iSVapUc2sFK3Xaa3LEbiDQEYvaT32rGzFTZ7sbqV4apeWGBUjNVnt5gcOG8cr54yx9Tmt8gcKVAE2cYvMb8LGnisDXF8IlnrlvXhRxDIMXZj7ujP6pUnujy+rWH2B6s241Bf/6x6FE9quHbAwQGKjz7sCm+99OX/jE0f04vnyFA1vrqYygwN4y/eXxm+y/2fv91//A3AAD//0nSxha7AQAA
    nave.dev/work-copy: approval-b10db42398-0/b51afcaf-f2c8-4446-902b-db695a510083/1
      Bvbw3z/Z2WiTsH+MPHZfAYxhH7Rb9+4DJ5gBuqhnagVop7DJvVg5bEuGB3kj8cKrYNA19N2jDKKDPELK73xeQJ5T/Uf1aR2MXiW5+t1A7D9Ur7cC2WQwdnGchUHFfTzTbSDYbhO1PoXeedksveWv/kKUBb1Ywl0glQ8wRFfZHWDIM5XMzY3GytGtRGrmS3D1uGtjASYV9i8tG3EYMtuLl8eNRAEbhZKEEi4Z6f3W3TulhI6Ea0CugyebclhPrbYcxMizy2W06t+HVUZKpvXMJEPDirASn7aoNJXZ6ZantwN7jiK6aZqO4EpMiC8iDcbo/cZSUq/N7dbh5CqQdcr1+ip9eXghNs/GgeM2uj327+mzaLuFXrYkNpWJqqq+9DR642DMPfWhH1HLphXuY4tumGS+D5yJou0GAAc6+4jEgjKjdTIWGkxTqUd3cqk2aHD/DoFkWz1OHteL4HzbOHC8ljuewDDRLHMl88waRFKAUrQE/Q5IBVO1pBssIbadetpFQnYjfkCTVNbmJh2ioosNHDGoZiiiYAUGP5/eZr3Bt5kuZYxhFHcCND6CQNr9PVHOInHmS6faPt5k8AcBWP4Dv4ifj6aRGmsqTCqljcIAuLOgswvurJPPP8JPthSjEDn4Pfi7HCRAZKqK9cO6GemdVlLQvtjK4/9+FTb3o0Q2DZZ5gKXROqA8sA1coxTnTalNUnwxiKDT57erjoWziCelK6k0rSozlmdLAXjkic1xodkyQu4YnHrkHbdC/Ok8NwR2hFzws3qW21ZJmlmKa/DlsmYszNI/R5/KeMQs100W0MSUf1UftmVShSnPg2R2Ke8i/rYS4SqPZQp2WaiaNm5R93VoHEQBpjeFKve5CjHJT8c8FmqOv8SDhaBx29M77TdTdUJ5aGn9j9rK/woW7eID12iaC5umToQky39yFHd2f1jGeRbNwAZodWVh/N/+6lXH3Wpv3g4zb+DCCF7VBj9REdBte9DDgEy0IACKnFGIEeE/5dJLDNKhaqIw8kN1hw==
  creationTimestamp: "2026-12-31T15:28:45Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: approval
    nave.dev/revision: 1-76qpf
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:45Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-approval-b10db42398-0
  uid: 9e9ff9e3-902e-4a69-951d-ab9d24c50b34
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: approval-b10db42398-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/+SUS2/jNhDH7/0YcyxIlBJp6nFrk6bbZp0mVZEtUiyKETmSCcuiSlHeJoG/eyHZ+wjQB/ZQIGgAH4w/5z0/zSM0PuwwQpkwmJyFEjJRJyKxkqd5Q1zJ2nAUhNxoUQiRW6MzAQwC7d3ofA8lpHynw5ADA+pjcDRC+esj7Cmc3vcJMNi6fo5+5vvGtWsclhCjn4IhKMEs8g6HERj0uKNxwOXBUoNTF0/qbLnBEMnC+3KbJit0RiueCKO4WsmC51bU3OicUNZ6ZfPZ2AfXurkYEwiP/j1GtycoY5iIwRgDRmrvoYSKwp5C5Sx9PQzdPTDYYY8tBSjhnQ9bji31c0m+P6eO4lxWhQ0Bg8F3ziwxblM1jGus3r25BTb3F2efEjbrc7yKrRsfXiMwqHGkzvVzCHn2el/pb378Kd70wACtddH5foTyEcyGzJbssdgDgzD1s7xMoNcXF+IPJ+r1zRUwGCk47KBUDKxraZyTpg8PTetc+tB4qYF9sptCkZVFobGxJpONlNIUqUw0pbJeaar/btN+oIDxqE5DG9DSYtoRjjMA8CU7re6rjxuzvj/N+3Bg/zUhfOP99gMmosiNpgJ5nq8MV0U+/xOSq1VWa2WLvEb1nDD57kZd2eu7y6R/9fNTTNofklfxl6q+Ww/pv2GyjKB8hOC72bXDMbq+nRPN7fnwvqvoduSnCKUW4h/gOsz9Y1w+cKgmY4jsMqPT7y2DYYPjnGoIxD9yMcYjAmWSFXkmRZElDExH2L8MpisygeJToMdF++x7V6DKcpM03MhccJUqzVEJzU1jdCManWbPC+Q331+Pw+8ZFpeRPwW5FpW4C5dUK6pexL1rg58GKAGH5Yj9NSrnNHT+fncc+Ce42A/6ZyOT1TWqrFFcJ2nOVU2KF1pJXlPeGCvTFebmOSHT7ezZZq2u78LF9iky396KzA+r3+R1Gv7/yLw9fPFnAAAA//+Pe9aPoAkAAA==
  creationTimestamp: "2026-12-31T15:29:28Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: charted
    nave.dev/revision: 2-m6rp8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:31Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-charted-b628b0a06e-0
  uid: 70b101d3-28fe-43bc-a0ea-c609008dc670
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: charted-b628b0a06e-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zyQzQ4SMRSF9z7GWbcJ88MA3RndGRaGBBKNi0vndqzMtLXtDBLCu5tO0O39+fKd84TxcaIMVQnMtofCdt8Zbvq9pCuTbJtmI/dMG9m0h6o1m7rjjiEQebHJegeFSm5vv6cMAXY5Wk5Q359YOL73SwWBm3WF/sk7Y4cjhRWR/Bw1Q0Gv44lCgoCjiVOgddGzoXnM72m5/Mn6xj3+6VY9mbY6VHLXcSfbblvLQ7drpdZ1rfX1sNmZBgI+2sEWGR2Z8vrvKNuFoXKcWSDlSJmHBxROHBeOJ9vzxxDGBwQmcjRwhMLdx5ukgV1R8u4zj5yL1olMaSX40eqVca7bkI50ul/OECVfLj8KjT5+u3yVlzDtSgdXSjxaVxDDsX3Y+/lL3f36AwHqe5utdwnq+T/1Kvt6/Xh9+BsAAP//WEwcFLoBAAA=
    nave.dev/work-copy: checked-5fa51c8e85-0/b18aefe2-0232-4716-a05e-f664399f5bff/1
      cqioIIy3R+ohKrH4z5HDkBY/YQBYOBt1Fc2yRIpG5EjzipACmY0sXo2WoJTdPBAGTousjxlvOah7whGW4FYWfD7zYaqBrmMQC40krwygGjq6dmqQf2X9LGTdT3geIRJpHPl4iRWWMJziw7PwS7g64F83lM2iRfWkzXisyyuobrtmdySCT9jVNhfjlubhSTzrujSCY5BLHoGgd5mTPT5h5r6Iqv+uVC2iNEF0uCp9TjB1KljzELItTN27NTIoxxAx7AO+23+ri19FSfAVfNqd00efztGKZFEv8U9xvfqYBfQPX/xkUi0jb4CuVvgYwUstkmNUBfvy+UXx/sDO0B3Y909MDlazH0SRtuyNk0JVx3h0ij7rilmHoVX//sA1qHolP7eNqyQAZl5XRI8BsUpEfe80brZ/XIjvnqpl4oxAio42DLDX+FqaLvoy/BcqdE14GTZ/5IWb1DaRiN7IGrVG4mwvt6ouTNjg0H9jImqlkCCyeHbc64NOCnjHvp5LBWU6m4DaXIzNf8CE7DGBAaIR/xJSrBAC7ELDVrYL0K3n0hOLMSRXp1liZYJo3nEvzI3VE03lLgRxnZSX+nJPkKpv0MhKTIrWm+OexjLTMJI6cBIHhj1dj+KC3bIq5Okj/OZicsTkvvtK0dCbQFRBYZFvxOY60vNtXzvvSq2YjNQWvsleoy+K32CxF4ujS5i638y+QPQFoZWMJT0is/agEGA1I1SmOrmbHv3/88ZG237ehDlr2VgZjL0W/GOCFbgudGzf0bdD1D4ZYwBJDuyHxMqbRpSUUbucD8GHWpvYZOSPaFrLBG8hmydUgY5YMPz9APOHPdnKGKr04X1YvRlVFPIRQAQBz4NJxjJFVodbeSvw43leipWL88pdAl6GWd05e0s7CZUBcIfclFW64AzMj21VGhs7+0KkG2XA1wMO9/LBIIekDbLGU01KdreuR8foNwJJdXNb29tGHfobThVVEiLZ9chDhX1i7M6rVtHxYj/ukwqpo2sWZqfYfVI=
  creationTimestamp: "2026-12-31T15:29:24Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: checked
    nave.dev/revision: 1-5kqmt
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:24Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-checked-5fa51c8e85-0
  uid: 586fe3d8-abea-4330-8ea0-34914f026e6e
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: checked-5fa51c8e85-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/9ySTY/TMBCG7/yM92xL+Wi7jW+IjwtaYFXogtAKjZNJ1jSxvbaTqqr631GyReLAkdNeZzyvnnk8Z7QuDJSgcoHRNFDIym1Z5lUhtW5IrtYFScqqSnLGW815UW7WDIHAk4nGWSjk8vGpnm4gwDYFwxHqxxkTh2t/yiFwMHZOf+Nsa7pb8ktEdGOoGQr1Uh7IRwhYGjh6WhoNtzT26VpdXnrDDf7QbqttWdQ6l+tKk1xlm1rqrKikLvSaKGetdQkBF0xnZpY6MKVl3lIyE0OlMLJATIESdyco7DhMHHam4dfe9ycIDGSp4wCFowsHSR3bmcjZt9xzmql21M5SvOtNvWTsi5WPt7Q73u8h5vXSPKNwv7n78O5m8zO+33+HgKbIvbHLYpHDqvnoq+wwq6SmMck4G6HOqB+5PnDzDHuZ8/zpi4PC+PT59M3GX1/5bsDlQTzr+Z8fcGT9D/kv0Oen9q9zuzxcXv0OAAD//8lGolkcAwAA
    nave.dev/work-copy: copied-a9a3e6d4d1-0/6fe3b439-91b7-48ae-86b6-eb0cd5a3008c/1
      aq2aSPHTXEhp0xGykxk6tLnyhKqLXyScOomTe2aqd/S+UzIukBoD7NPCDQsY2rsohcAzni7PzUyM823wjsJQ2V4Z6lloqYQa26W2kqj1/0GZqpl7qMW+1wNrJR4w818K4UYNmwI0ZV9m0jGLC4vG10BGGNgFzsnsVfEvsRefqO1yN3qJUlWffGpKH53vvmclSSIlGgos0s8LxHsqcmHI1KnJup5spwyUIJALHWe5fRDcyZcQvk/GbnpWNXt4OTf6nvhokw292AVqtpHB8pgT6+8a76DPjbHwpV7QgbcpX3zVTsjSS8PzM5lyZ3X9W89vI4y2Dm/CB561TrE1jqIZguh51LFrl49Ppf9u9KVwe5UuIUHWvHrOgyhqbHaeyL+cyra0pgEHpGi0WiU7whapUCI+Gud4XnlYrwtkCd39+m14IlysHQON1Zlvk8iN4iqu58wzN1uDKdb1a+4cd2v8KOD7qTrWIZeHb5c/DRQVYe/2gGTyCrSFtUDPzqbPq+DJzgPyfiT4uusYcO6OK7z38HS3193hLttdJ7lKy3vzY7FRgU3XrTWlUlep07qlEstbttTY4xs6LF/Y0HSgFAACRW0w0Be1384u6QEghHpdKPXIF+yZGs7R9vlR1dS6b1VIM/3dg3TlzilSGjPv0IM7Zh53I7tM/3rnsgm3QFUAqmr8VRsDs6/Anu4QkAAi7FYzFLJN1di87lFXKNrhcnS1qwHSp7SVIIEPhm2dTPsmluhL2IVIA1wlCYn2gvt1OwiqcwG+VZFD4vkv2nDyx+qUAgjo9x0ymzQ90QO3vHYGXC2GM7WCm5A4LNQI03bZyJPOtNkCwhvQC7QpE2GcGqObYAD1yXRWT/myB84l99iIUu9fp0QN5riRCSM2nvSwgTiEp/Nr1x0zBiVAqAGwiUulbjIO2S1J4zYKCdyvdQSf1z+d8vaPRU9cqwnW/M9aGVB34i5fFrmFbPGFbcg5pgJ7gNQvUNU/V6H2eZwQuHh0fV3NNACmBhA0cAg8y+P4CcpDfTUJZUJPFAvWILeCsM8ZWRK6MLfA3yzEkExaWTyh41FAy74LvjhC
  creationTimestamp: "2026-12-31T15:29:23Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: copied
    nave.dev/revision: 1-hqcv7
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:23Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-copied-a9a3e6d4d1-0
  uid: 03833192-bbda-452a-a099-e0e8be12365e
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: copied-a9a3e6d4d1-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSQzW7bMBCE732MOZOBZEm2wlubFkX/ECCG20NRFEtypbCWSYGkVDiG371gkt4IDvabb/eCIcQTZahaYHEWCnaw9a7f9JK6imS73dWSTD/IhqnTfT0Yoi0E2OfoOEH9vGCMYZmhEDWZG1ryY4juibIL/ubYpxsXILByTC54KKw1BI7Ol7KHMPE7563zIwQip7BEwwUVJtYvQYKApxOnmZ6jv6xff6DgaWWVXGbZdtTubL1pbnnX39qub4yuKs34v5ghux3appNVU1eybTZa0kZ3sq8qrnlrh5YKOEQ3uuJpIlNm+9yV3cpQOS4skHKkzOMZCnuOK8e9s/x2nqczBE7kaeRYNEM8ShrZ5wL173niXIxfHwJzmJwplI/u/kf1dLD0/TBBwASfy5TC1wdqDucPcb/c9RDQlHhyvkCmu/qT+fP7y3r/+RsEyFpXzp2gLjCPbI5sX3Sv11/XN/8CAAD//31+Sv3mAQAA
    nave.dev/work-copy: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0/43625eb6-8a45-407c-af1e-3220656b1674/1
      1AqQ283nBMqr6yrh6MBvNq2nQeexABfaKE5hen7fqYD5lm4noi5j5zUuDKRZTul7xh1OGIxlldj0sjmMVPCq/quVr83pLNKftdJUGuy/PNrxtVBjFZysfpf5C9VgP8SyaBi/Et65UrO9dDOkFIoqcqvM8wbpNMlx53zWsXHG3PCIZRKMNZz0FNpvpGDtpZWnk7tRzBSU0tSnnvEd2dgNFEYNVvM7/oh/21gKnB4xBpAU+UR36yEIeh5E57fsbDLyTe4iDe99D+Iupz2sCNShBVBK2zQH32A2cf/zmxVOsig83g1BRGVIOuRv/rBBc03AgEsiNnHt6Fh7J3J7Q9tGzHIKRHJ/NsX7UOg9KUKmu3vxkvDEL85BERdQnNgEFzSOYUEHzv0r5++mUpuTgaTLXxBnc/RwkhFq8PP0Ya4nMkXy+UihtALstraTwpHPnElmHsxizmuOFF4X6kOqxFvwwnLQDlcXvO0lBh5Wte2qDALqkMD2m5+aAH8xiMYwlHy+ku0bx7nksD/L8CRVV/j/pnPgf652cDHhL75ojbfa26xf4xTQeidjSvb/ZQaBA5Wvkur9k4IcDgiAvYmDK/LtohiNK3/z5TAh2yucFbbeL8bAIZcay9BZNm75+HyJzdsv+ZuiMv0Ytm9Q+2Y0FoYEp/h0EsIh5OYvJX3EHO7xXJ4bHrCG8XSt0rbbR62slfpTOhK46Aivf9weBCN0zPS5/Xrom1Ieq7pG/zSmkt1/W12mEm9m7PNJ8VZKB389nwmXKz5km3RHom8vK2aJROjJGyIsTl1stj1pYh3+r1jKM1TMmyjb/2aqdmuP31bZV+CEvFFvWZvBQm2tA9hiQjCd8KwCSKEAaR9q8ljcwJdsMOKDB/OAM0SwIRE7TteHo8kQGwC7
  creationTimestamp: "2026-12-31T15:28:38Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/executor-for: web
    nave.dev/placement: executor-site-45a47d1239e789d583cb00be
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/executor-for":{},"f:nave.dev/placement":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:38Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
  uid: dfd17828-a50a-4671-ac8f-3ea5b81fcaa6
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: executor-site-45a47d1239e7-32f90e1e9bb800521b371796-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSQQYvbMBCF7/0Z7yyBtXbsWrfSXgNdArvQUspYGjtqbMmVFG9DyH8vcrfX95iPb94dY4gLZWglcHUWGqN66pqhZtlWzSCbxjRy6GslmQ/qYLuxpZ4hEHlzyQUPjVqeU/urhQD7HB0n6O93bBzf+01B4OJ8oX8OfnTTkdYdkcI1GoaG2eOF1gQBTwunlfbC8kjXOb+nRY/c7PyE/7rUWVVV3ZNUnVGy6Tsrqa4+yrYa1aGmQSnTQyBEN7kiYyJTZrsDs9sYOscrC6QcKfN0g8aJ48bx5Cx/Wtf5BoGFPE0cofEW4kXSxL4oBf+FZ85F60RjWWUNszM74+WpWdORTm+vLxDlv1xuNH4el/7bK/3+ejn+gcBAiWfnC+J5DufboXq2iiQEyFqXXfAJ+g5zZnNh+0/28fjx+PA3AAD///CMfcu6AQAA
    nave.dev/work-copy: failing-d2be4deaa4-0/c33706a1-de5b-48aa-8980-0d6b862df2c1/3
      iahAZmHjF2apGjGk8+DUdvp6s/tljbQhbkwmXQpIYJBOTYCtvntnpq4mzHX9TqcauEKTeWeyw8KMlh2EVmdioewIDozfOOCsMM/Fr2Y4xhEEAE02Qj4umh6svH+/gDGTHUvOPTUn+a5Tdpd5Loav94FG3xGif+Oih0qOGe5L4qjqBQISrHZqSiSwau7ABUlvRTGPg1ziGxs38SoUT8WcmPC6gLfH3V9h/S9XAfsVJgyXg/xhAjZR482SkHwZhWe4a1RqJmcYFEb2DQyNac0+h21F+XybOlt3yE0cqof6OJXzhY01O23vi6esaNigKO6D+5PWBxEOYPy5Rf5H5g71cUVw7K4EN9Xw3IGKVndemwkc5Cg7Q57QGddzBcEwRPXC/3+h6V+Kn0SQWJGxzWdHONnGLSdu177K7f9ya9a/7e6Gx7jrliwsz5v7Jn4ULNCLGO63pONqOFKU/f7DZGp7Z7icJUOvNH5X7/k4ur+NiuDp2a644RjuPbqW9zs5Yr81AlbNq8d6+/Ij0fN0CexLUW7cXmaYx26twzChNgGMcPfx72Zy91KaOdPKroLSXQIgFElt4GOjMpOAwzjLY96kfj1pwrEn0bdNi7ZFlgo3FNHnCI5RqPlj+Wmf46HqMV9YY9k7wMJp8pMuoA7Yl2WqWiW0wTe5nWoOrUbxuhJ8+xZsXs+h9yfdtybxbAxc26JiZNdjRH5A9n5S7Bn/wE5kbQTdL2WvFWD3Cu8N1O/ou63dqhhr9ym1V77yaSE5U9vFkwqQkBBZMGX6GPN57Co2tC1wxXghsqRHpRb1qHQ08KaGErgJhW2M0WUNM97dZIPYwQS+tcoRWZ5flbWF4ymUT8DMV2vxLX6x3dzW/5u3OPNaeVpyR/0bhv9ZoyMlS1UzTrHqAwXViHXPxaESSHHMYM8f+kA2ciRXQMNPlpsWGhzH/rGWd8HNUVLT8Av6NHP4UxtE7dJhpVFNGFHKScSsIN/HsGKWPyfpmUl8Gkc6wbM3OsPi2OYuxQOhslgZu2UrsOhOg0BmEEt7LBUQZ+QWHeoutSjrekZvaos+TjVH5RXwAdJLzkWmuxzrsDkokfIpZHbD7ZTIo+g=
  creationTimestamp: "2026-12-31T15:28:38Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: failing
    nave.dev/revision: 3-hs6j6
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:59Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-failing-d2be4deaa4-0
  uid: f1274b3e-604b-44c4-b931-ee515d7f6a9e
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: failing-d2be4deaa4-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQP2/bMBBH936M30wC+kNbkTYjBbI06B+nzlB0OIlHmbFMySQlxzD83Qup6ZCpU4Gud+Dju3eF6f2RIqpUYLQaFZqibIra1FLl2Z1UTZ3Keq1JmjUpszIlrxsFAc+TDbZ3qJDJ03qfvUCAXfSWA6ofV0zs3/ZTCoGDdTP9vnfGto80LIjQj77h+dNlfKQhQMDRkcNAy0KzobGLb1NUaO1kXYs/tsoUnNaqkGmeJFJlq1yWeqWkLtYJlZmqjc4g0Hvb2tml8UyR9cKLdmJU0Y8sEKKnyO0FFbbsJ/Zbq3kzDN0FAkdy1LJHhXPvD5JadrNR7z5yx3G22pJhCAx9Z5uFscvUEB5pe37eQcznxflNhc+np+d6P2500nUQqClwZ92MSE879fJQPnzdhj0ESGsbbe8CqiuaPTcH1r9lbzfxz+oe+3d1dVOvsjvWMi9YS8VZIinhUua0Kg3fJSZX9f9U102eP92/vn6/ZJv3dc/Tlyf5LZ5HM+q/1P15+/ArAAD//0R1cx8XAwAA
    nave.dev/work-copy: giving-d76d79774b-0/0bb27daa-d698-40b4-883b-8e1872f7702d/2
      ovP7FY9MuMlWXV9tM3YG/jo5AxXt5TAKmENDHoScM9dWWHcCbpnUlB9K5sKmQ8U8gGCPo/U6gc5V2u4aXJ+xRgPoSCY7lYPulW0jm+/O9XM0Y9RqZIzIQYq8D1dAaRwydfNgFN7IjiJMhqNsNgBtemM83g8jqGjcYPtFO6vKR+FcN+gRsZws8o9VKh61bVqzSs1lXM89cP2r5hA4bLtGlLM6IRChEQkFuDqK5LGQXqeQ2nBH7pt73CFp/hGup9tcN+AOhv9VfhypU4mvSUuUmcWEdgOZJQZObceleA5Vk6E0olcSY2at9qO6MHKQQolX3SJD4khT5ERs5v4MJMz0GNMaD7dDwKF/ATWQIyAtsbIjddT7OsEsw2GRt8O64b6iJn75CuQXcbYp1HIKKtzWxgetaCLN0D7AI7C8o/AVAOxMoJRC2gVAiZ0k4gmp9RBGG6UtE6kMJHX+zx8L2MrNEikfUvl+gUWfjSyjuHoM02tLjbWxNA2MO1pX70t9QAUQvEMXhZLvWutCqoGgLH4iaInFZssIQqGxZbq+GVZzqT3ut4M71q7Qa6ejwY7IZ0wOlmd3R2B82clLJWTHR6Gt1M99L6NeqzL1YNKiaQ5N/MTQ18TonbwsVF2qrlnYziElCgZs8ACng76rMbh+k35OU1ex0C9g0dFd9UDYSMkqgMSnHL2KKmq2+2S86bKMfF/1W6BSFN/2PEa726ZVtYZuHTsFtthO/oUj3dZ7Ifr5snorOvd+ORs6NN8sJDrGBYvhzn9PBcVGlx0w85zkVTZEfLq9ndtWbPRc1X9uA8vxxWZS6pMtmDpEXNBNf4MoW53a5gwF1c+F2UjIWMML5J+wpAMf9jua8a3ZcfKUPKWaTQU2zRCujmE6SeKwSVdmp4QmUPPxANwv4IXNqU/sBuurzWs5vkmqbIm2T2YgwgRCBxAEOnVz06a8wcvxGJgwYU4y13mOp4sciRMjf2/FxGjEyslXrzea2Ypj91bFeFouFUALKv8HSv7BzbN59l9o9CAxq3aZR8Jk63gsEtjmmTfJGRUM2LtP35fP2u/kHcGyZfH6VkYVGYBscb/lz6f73NJdUOCnpn80AdKZ//7HBUBi1WG2uN6ysPJkk8j6
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: giving
    nave.dev/revision: 2-q6h2j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:02Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-giving-d76d79774b-0
  uid: c79c7bfb-4328-4cb1-b6da-f6a4f5f9e6c4
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: giving-d76d79774b-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPvW7bMBSF9z7GmUkglmRb4taf1V2MpkPR4ZK8UhhLJEFScgPD717QSdZzcL773RvGkBYqUDuB1VkoaN00dn8c5L7re9m1RJJ0S7IZn8i0x0OvzRECiTeXXfBQaKT/Z/sBAuxLcpyh/tywcfrotx0ELs5X+vfgRzedKD4QOazJMBTMI14oZgh4WjhHehSWR1rn8pFC4YXmwhaftvuDbjs6jpJ5PMhuoEHSrmU52Ke200RatwyBkNzkqotJTO97T8VtDFXSygK5JCo8vUHhzGnjdHaWv8Y4v0FgIU8TJyhcQ7pImthXo+B/8MylWp1prGdimJ15MJ6bLuYTna+/nyHqe6VuFF67xn1bqT+Yn7XQlHl2viJef6XrZE5d5GWFAFnrigs+Q91gXthc2L7L3u9/71/+BwAA///0ZSe+uQEAAA==
    nave.dev/work-copy: halted-280735579f-0/57e62a5d-c61f-42d9-9f3e-bbee9958e667/2
      yh3mWVQ4WgAxSUcYyuXDjbJlg9PTAJCpl495gfLPC2DL6BWVJhzjpw0yF9P1tIDJVJRK3TPCvOROn3N/q1n+4Oip8xAGsN+CnKKRf8wTwtTvyyE6z5x9tfIeK6VDL90UB00XmDWPMF7MYNpIaJH7Obdd4UXy17IaY6cMPh577EXvRwqkS1e3d9Z5nzLe99vPjjHjztwOdzDbk7WtJ+Q5j1VXs91DqYv4FXuKqRD0l1rEeDyK8920lx0q2d+r9mh0nNSa76hUKjrKNkw77sHmUxB8Us3PLYob0v+Ft1OOPwxHe68IsI0LMMN/5MdP7YCCB3/5QVaJ4mm/Vw2wtA4ciDu/KgL7yJWA5hl2YpXOnk0+nt7cWySN27pkkxAywdwqWKwU0TEFfWF7CLHRcgMxF9591iAaX35GujLQk7VNPilv8sGLfnW/ECVd5S6U6WM9ppFj6PbY1lcR5wA0wkg/7x0dBgwrCPqGhVItNHpPplATO8L9+s/cHAhmZej53eJEaipc6ZWN9NTEVfpEMxg/Lb7SYLodn5nPox3qUXIL2VfczRAXlxQyMKLHXs7I7KsVhQARrakIpnjGw6K96TMTzfnpw3heE06ePBMxSy9UTtCpwGabxZjlgg7n9RcgSreZXnFNGna8LPvOm7yXLrl8ugXFRg3v3j8gsd9EvH+TkSGg/VSaM/k2dv8fzk8WmxY3KHjue0qypDb0ptH8XPVRQuraThrOf9g3TAqY9VNV3/TvertqePhgaPUrQv1N9y1EJ6fHEmIs0yccZ8MS+G2NlGRQFyqzBFsruceg0tApasP3w/xMl05yVXkrOlQ0ZRuExWTz8Ym2nNMs0Kbs+uscq13no6xxCJop6nUX4dpWHJcm/JaBJ5r9qPA0HPdZW8wfqTyg2gDJMUyAlDFaH1V6Ku83rNlvdN6xqXejZE9GvQIDqLjokS/3iSTBDDp8ROdiem58BgxPzzinrnEntl0uWL6Siu99rPZBpl1BYwEOyd+kIViJ+pUHf5mo7KtbDmzBLyMynOpBXaJBKA5qadgaZZXcuZzk7Sf3M0PSUpd1r0k3cFkKqCg/+gg=
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 2-nxd89
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-halted-280735579f-0
  uid: bb22d579-5488-43aa-ab3a-2f0ac3768bc7
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: halted-280735579f-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zXW2/iOBQH8Pf9GH7mSLZjOzZvzLSlFzqzU1pgulqtjm9puIQ0CQE6mu++ojvbir7s04q82uJw+OmvP8kPEtfVChvSZz2yyT3pE5WmjnEqwXCUIEwiwKAXQK1llimutXWkR6rQ5nW+LkifMODPKydIj4SiqfJQk/4fP0gbql/3LSM9ssiLw/TP6yLm2S2WryPq9aZygfSJez1eYVmTHilwFeoSXy98iLhZNr9OSZ8sscoCUPLvupjENFrvwDgeQWjBwLiEgnAisSpKn8RAemRd5Vl+WMZVAZvgXwc2eRtIv6k2oUfqpsImZHvSJ+NQtaEa5z4MynK5Jz2ywgKzUJE+2a6rBWAWisNK6+IsLENzWGuMr19Trpe5e50x4aKsb3G8nU5I7/D7msNn+gTmm4u1X56NGrwjPWKxDsu8OIwon8/27XI4+vSUfCU9gt7nTb4uatL/QdxTcIvg/1n258/e/8zL3nidTKRAJQCTlIHAVIGVVgM12mkvRRqU6RJvm5absRuNcPZCj3nvB4OHUdNkdMi/n5r3Pb4ioguSpmB8IkBwiWAiFWAlU2hTGxLPu+QLN5vn+fQmXjXXzbHv2XBYl9sq+/1i+nBq3/f8JlHG4ISHNPUaRMQI6KSHSDVLFQ3R6k7Vg1D5w2eudtdi+qEeLkJYXt7P2tv4lJ7al7/5ah1tFJGCsT4BQYMBY1GDSxJhrdZMOdcl3+xLtlq3y+r6In8+9r3+62wxp3Z/v9iWp/ZN3nxlwqlGqcG4qEAwRNCWeohBJN7awL3oVH7h5ZvUV9frpaHm2HcqQvvdPS42Ra1O7PseX06NkiYmQNFKENpGQG4CSOeZjNp6TNIu8Rb+fDTx01sTRh/qQX7d3cndIDzay1PX73t6PY1cIbcQqfIglPGAIpVAnRRSpSkGZ7vEe/VlMlTZzdnL4HF+zHv56cuotAwf86fsxLzijZcyjp5xB1paBMFFAC1VAiwqnwptGepO8c6y+925nJfDGf92zKv3bV1Ncjn8HOYn5pVvvFbH1HprgAmrQRjmwFBzqAktfdAW0XXq2fdqOC9mg0XpmtmH/7ZzOY/zyeXdw3Z8fWJe9cab6kgVcgXMpBaEkAj2UMWSc44iMpH42CXe2TTZ+ou8HY/2yYf0zkdVuVm0T3S3ODFv+p7exCjtmIEYkIMQMYDlPICIwhuNxgamusR7BenLbnkzn2yz0TFvu19dLWqeF9ldfmJe/f5iIaJkXjNwxlsQkVJAllKIkUrNnZNoO5Xerb4fllU0l+ffP5TDfDh49runYji6ufsP3j9//vZ3AAAA///gBJu3MhIAAA==
    nave.dev/work-copy: large-66f82dbd3e-0/d9734333-75f9-4e18-9e6f-06447683ccfe/1
      yQLEeONg3y/mkPYMq2nsLTDXf//lEzidc3e4xM3kohVBBb0Lddo9bYwS2VYd1EIc7PcnuejyP4pi0Jv7a4VQpmGW67L1UGz1toAtMud4HjFh+DNbqfHIUC89YnUTGlG/0iYuBFsuLFQsHQhKyQQYjDzpETAqm96hO+hppgfEcXjfFwavp+vcW3vgwrzg22fc+EH0nBrbjYJiWbdVRL+t8bMr5PebNDjoMLoxG5gz+o/wWT0cPmwo7KnncUdq+Ymha4jJx8yICX0WRuZ+axbwvm46MsnWeJIKg7DdiqrKH0TO/hL/hfT5l+R9sA84GdsvByf88KQgGRTlNvj/knGq2pRfiyLmAhYi+2gVMklYQo7YvNtE78RjxPY7yek3fSOSmQwne/4hbrUY3v8ULwGRW3CPJQ1zQyR9jamPy9UyAnwfX2lX7mfbMPtRmQTpYXvTTAGIo0Ydva9ejCp3hEIGa9N8WKi2+Cz6GI7nETLL3ONv4OPSAmaNcyJ6N1rU1s0hk405M9BDNvsnkJYsVGqhgtNEInsO4xZBJc39D8R9sCL1zkU1jXDe5ils5knWX7TLZZKKOzh+3+U6iizmyDBb9vX+yrIe/aZG/qBUEPnMeqdNpiyyQ4rxhcItA5TAmFsMJ+0n6mooE1MgetsqC8cb8saoe2fQwV+aXrT45w9F/9TUbnDIRzoc3QfJyiDaxJL+Ua+KzXtP30OTdpfdOxNGYmbBiQGmGQ/vt11RvHbvDQFxUKvMNwI6Mol+jFUqO3kylRDt13RzmwfHZ/oVG0/vmOB3IvgvmpVw0g8jp1ejnXESqst56cIEgPJ1D/2e1if1EYbSAcXK6za0/PEE6JI434Gx2cwQv1kLpK1c/VQy/q34xAJBSa50KGXe3oTPXT6O77ly2AuVs4ODchsngo4ap7VPJNf5Qj/dMzdWvFQ+O7Z0i9/RzRGlThR7uV0uQ7Zl2vJ5rNC+HmDHYuRTtgBy1DmncU9/XQxiAYLnxBtydZAs7hnmKpyz+ZXa/DbrnvcIOU0Sfokj2drvBhdWrhb24kPLnIM/7X/OpVoauMbTLzxKUXCW3jQSEWgllr5WmYXTWeKhIhS0I09G2OfAvVn76Nf06Smtg1ChwQGF0jg3biROl1zL+DZjX4pVJ2b3plwXVqgQNzxNygfT7MkFxxyUsSIAY2UIOIq2ZWgON4/MCkxnZBfZYfCF3xf0JJoPs8X+5U3rJ/gdlz76PIFd+1lm1V/8QU/f71myPFLje5zmfYCdPO3BQbCK4fAq4Y1dRD7zVBL1faAayP9BdxGlyoGGycgA/OlJGYqdPcCP/Uf4IL8v1/IBOnN/1fhqnUtiFkO19Pym0ppLXZtH6nOIFYckvkGyiPuPl5j7+lC0OJwUoOFXIRACTUft0dLjIrcZEKUKw8BMgXZjq50KX8TN6PKce3zo7VVJpFK1BE4h6YCDevNNMDF8yrvk3WVDETa3vQQ2r68Q97WqGeRYQheJTfeVTm1vPcs9tlafoJhpIn1u++5wXZSKoQHJlIIByyL1sE0kFekUEMxj7+p2jzunDfqzA3W3YRttCf67CP2pdJ6rE8H/N8ZSkooosg6qTbZ2qOJZgs+//WsbKrLc2nELoMEP8t+hM9sJgP4DjFNAE6kjjQzc/WCtUCLkAzEMCr3qsHPKlaijMT/S7ChVSNX+Ae+UIfefjh4NEitufaQ9trRRtWJeWX2yYb/qVWOTNFLj6WzBMDbOrIiey4/RF0KVnFZrfJmFHRN8wWqVeLocl7fUp9wrrlhjCSD0VOWPKDnmg4DV1sahh3a80MI6STbhnGGz01P2pwanod5Dx8JCuYmgUwD9/Cs4JNBT3OKDmKpo7UD5jlByhMnjfYx84IOm1S9p+uHnyn3yRMfS1hkJEsOrI3HE6POM9JtqcKeuO/KAKfIfyvsHOMyOuCM7Py/VpEisE9Ve7opbti3Qls0dXUZ64ZtGCB4J0+cSOF9QeYKGvp+9x60ictlo1tvrB6MSLdyUYUpyV2hcBVY2Ps7epEyA+QVytHJXTFNsEGpWMUsF+/k5T36npbcblusjQU9tTqy1ZnEGrRUwEkVgVtlJpqllDVf/p6hdzzVX/xBSF7eWQKNjkzO/5M3Vm8rBxzEAEw5/J3wT822HFIrIbfAwKel9LMG8Wv51qQakA+rjwVJkxPTpkmd5rGo6aZ5KLhFTyYs40so53GZ7LTK3/lD798sig7fFmG5P6lljCv3BVlxl9hKYpuq6d6S7xrzVcOJBqBIRhgA045l72b2oE1kuVdX7Rkbml9fl8WDngVbRP41nYtrGC4tqbvdcI8BNyO3jIw0U6LyrrKmhukZ/a0fVgPuSoImjgwUIvX4017BQ6AtDggwp9k5dH+MTGZOB+jYxwpTiWAGFdREhGREPYwtF527KSu/vWgYZx32OEFDWftwfRpf9k9rgD+1lAx2z0APQES6/5akHD52X3egzrSlJYhP3j6Fhur+a77+sL5jtLhYFDkUgVpjb2bbkoCrSfkQNQ+dY/crKlvp47cbRO+WR6E2uWxM602u9qDaV5bBtJGpP67DfKvfySFUrq+5D2wFC9q2zuNI3VO97/KLgaK8KL7YOby0mdJutybfWxpApC/ahWhBinsYi9hRqsZce/nspqK5790Ex1Z5dCCRYyp/QVxhcltiphyl6LWoTrILo8B9/z4MBS1ymfwmCZOWnkrqYEym/UI6zUuPOPKDKI+bo7DmBvVEfnFwPJq/C1cQfy0u6fcfyoA1kp4fLmh5J/xId+vmYrROh/N2dXWZPhHBxKg9gxD3rDOUP6BMAMxWV5a/yEoUJqz7O3SnBllouVMfOZ/2v+KAgWDaIaZlT6LRwh7n58qKKzfVw/IDY0vXOCwhz5Doi3bwKy41YO50Bt1yFbzUHkhMtc5k2Y25dAt7JzZWpqKM5ey0bZYi00lij0qFVznHx+yQhIU6aycEn+8+IvIf5+x1H2pbBedazoBoyxiWUmDQA9oXkhCRYG4+rBgcTCbaYpM4tORXHUVvelbGhD3R9qJnpay05aqEIWioM4EFxC1XOZ82NdjWFd7sgM1TCENcXGuU06vdMmCcikKmAhboRVT6C4bFGIo+0SF37O8mayPKrwv5rk0KymJGeuUJe2zQ+ytkI57CZrlae9h/k6GMZiI7hegEDdEI/W0e+AV0cWQWymz6yhxx/CQ1mN3zE/qFvsiEr5+i+a5MIT+KLBnHEBQdKO/CDZx/sQN2OvlA+NVeDx35756u5mC+/+B2FeSJsX9tAhSNIiraljSTQn0ePz+LtPM6M0Jw0HbUkSme4Z3rYibwSRv1/Gx4KSwkU89hz6R8pM15uT+hbx8vXbe1mL0Ef+MfKhRyBBnoNS+z+DsOIRDobnfNy/Wz/byeknlReriL+tKbt3KlJvYzmDX6RPkpMybFiYWAyegHNvrg9vot8+F1SCCo+Vr5BosgfNpjDRYM+APF0TBUo5gScXm77nHpjeZ879myCEO4lnImAEnffQRRBNDUIgQfAsZU1UWHykwKIpJBDXumhSU4olxOKEEO7dDV5TM7MNLZcGfm7mWElrjKmuKwxRZ5SbirTnSCk9dC3PJ4DhT92EORx6sPTOfw98MPWU29lTnd3cUvRmx5G7pDEYt34z22BesL3oVLhvWgkvyyUmxSzv2mTHF0sblSQTwMwgj30e82fvs/skcR9Ee04PANS9JE1lJ0xrwY13ayjZ7JYQ78pynQVeB517JqSGp3UdgPJL20Ame3zW/7Qia1aDG/1n6mAp+0XmWEg9g1sRnoPktFnGztNIjpPCwiHmBHCFC3UEre7zgbIuKtnJHLr1tiMbgo/EC0ce8Oqb9gdxLR9SScCeXUgL5WUPm0rVymVtKseSwS3Ar7ip6JH9X552NYhXD+Leru6shVvnf4KjOyBgcOzXfQw7oEgBxFEVjJ8FSOK3YDy29uiBVFSNOzbFxipw0KAfEDy3N5UC0gwXrmE57HR2fs+VfansIr49mjyOILkVbCUT3dECzv3aqof+beB2APlMByA8Sn6P/yiNllEGMT/vQpZ3CF3WlGefHCWeUSZpwAn8tmr0KoWqPW1Pis2waFsRswVMgJobhTG1qxjNJbR8bpnhHPyrcNdzTKzP/8OYDAf2kPaOxJ4XIeRPCPnLUfrHDRxuh3UwK3BW/qOeZ2r0cuZRF1TCYlj1HbnMAO+WxBFRBYmsl77pvgEX2Z8Fli6M53jxPwL0shSxxWcDlQgxtpU4O0QTdAghuBAPcCgFSV+eLLmdpYlP99ihDkxp8xP8NbtRt31y0V98pK6au4EtPeJihXo9O5UpyLA+tUjITrMBXgUeGDW0JAF+mlcoNpa7CzuSUx2GPhdB9zfPAbxc+UnakFFM738CWImyXJZu4GDjTr6QUs1Nu03wgk2GH68gq3D7oiV8CNvn2J3BPjcttpAwZhiMGqkVZoqL5CwysreipCq/qegu3AJPWiLrVukQ0yPKqpnK5sLUVWtz+bcydIjW4d32itXhDQKwcbj6k5+46W9c8xuKRsuTBntl2Z6CtX26YdyybzLikmaIn7afmEcS5/ruCILzeRGOwxjiWZA5+E3raM1VGgssF36E1K9sZB+nSOWNufzeDN5NdG7cOSSwCvqz0zMyaZFK1REouRou5l1KrWoYm95nnBUzGS7k8xiSvaWDUaPRonr5lT8scTkbfFs2t0fwTLM6JzCzZerbTIl+0zjU0p78OT0ksuVDwa9VWD4U0cZWOas1gVQlwSawcydW9VSPJ/QyWPQdyaQv7aOhwcWZJZk92L/2wmWmLB67ecyTcyWCCmsvPMjq7IbpRU6pnw1XaTDCyn0bvuvsGpeKCMyx7ZDMR8WPkYOUq3hE6aakhkZDJTT8M4nGQl5OP8VI438zueyw5GuChVL9GA9pUQKZn9X+sO4N4ESgARa0eR2RKT0wP/iYx5o1uqoNUfW4+OMF5w0Kxir66DlxB9zGAHoYUOT9CGbPpeGC8b34fWBSWZmgbwdnTxqsEtjSt4eYjjTnC4GsFcUSKqK0LXBhXSURdSgZLoWHQXXF4QTHpCuy2Be9uYIzCQm4EqnccN7uh7MDPsdwNEz1YgHXN8pZNvHTpQmRPuO2Z2xDTJG8ZrZWA6alW8hiZas9PtC4QVLJDOmhaUfUhITNt9H4nHAjPMR+bp/PzGm7ATCvGdUVS9gMGZKAkJ0BXZu/QoRA5gB11FFMGXRCEdFiOT6ye+eo25nbIO9dZEEttJuG51ujkvMNnwaI7wRkfz/ABoqXc2rQv+kZ+1WRHAoNpDPbUs3p+uHnngSZTXIJHs9FEdZ0ZkGXzk8iAXYn+NXIOMSmcqMKqferzYnJ7zKmntUdvWcOg==
  creationTimestamp: "2026-12-31T15:29:12Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-2qmc4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:15Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-0
  uid: 677c1205-92a5-4934-9ad4-0bb1b16288bc
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: large-66f82dbd3e-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPPY/UPBRG+/dnPLVd5GOyibsXKBDSVIEdEKK4ia+DNYltbE+W1Wj+O3JY2vPIx+feYXzcKENVAjerodB0NJim7iUznWRbTZMkXfdy6KbONEN16qcWApF3m6x3UKhk/WubC2SXo+UE9f2OnePbvlcQuFpX7O+9M3Y5UzgUyd/izFCYD7xRSBBwtHEKdAyaDd3W/EahsFJcWA74l9s1tTaNqeSpNka2uu7kYNpedjQx9307d0353ke72BIzR6bM+hBmuzNUjjcWSDlS5uUVCiPHneNoNf8fwvoKgY0cLRyh8OLjVdLCriR594FXziVrJMMQCH618+F4rtuQzjS+XJ4hyn25vFG42C8fz3kkH8MZAhMlXq0rit/vPoXPXy95fHr6BgHS2mbrXYK6Y/7J85X139jH48fjvz8BAAD//4kK6Rq6AQAA
    nave.dev/work-copy: large-66f82dbd3e-1/7024a286-1888-415b-b8dd-53be1d5d8e54/1
      XYwrWzFVq+0mawTdUALkh+Hdxdicsr+kjY6bRh2AaNo/KZnVfT2N6rOuwkWCiAesBIfZwdrim1K9a68h+oLLgER/jGQEP6/yIHFqYWZ6NYEsLNQQFyP4vwffL00asU97UO7nHHF5FaDMu0LgGVitR5gzH1n7o6ByAbFKCquDVX4UIGcHNvyp8PZR0SUAGE9NZbtv40XgDkVsvBrkr5ZZZRv6yJtOihuepngVj+5MbJdu9PYf+NDsacY5S3JK/Q/R0Ld5fFL0P7ZB6Mph/TbS1jlATEXHFqq8psAO+z7DaLRAmUL1UoLtVhTsbpX2K+COwRUUybSjeZbx5jUSt0jCktzXYMt+6Tb2DeuDh13vhnL4ioIShol4BjLki4b6CW+fybPyU34ut1CyJMNo82yl8f+6PI0Nir2G6NFR26s8cUlUMU4gaq8zgzPM4kl43P5c/RT4yvgw6yL7m4OalLZXlFn99ZCy8Bmes3wVqHidqmoG3pIG9ynmMgEhiTWgpMcF+hSbC95C91QmEv8PpmIW8wdOLvUD1s/pOnQSk6pD4s1L1A60NexQpVSikTJkHjwarsppjIswtAUqjsBwiAZFXeMEKKFrSEmfkbJpNAOWjGMp+Kh0ptofjucmL2r3/wPZZPJ/GEsDe2JJb8ks/Xo1XEzdHlPoFynYo7hY2QCvK1vTsVO5kRJSlMl5NjmIneYlHQSpGOyQpeRm5bSS48LQo4aMA1KGBBevI8naYwOQsbOIGyc6niOVX65pfpcEnb1Tpu++JYkKNXessXfxDftN0/hyzUO6ZxlJFzUI9mlokdEuwRupMfNWoRY3Y8mprWAdGZx5eLp3PllpOHrijomanD5hQ9wMcqxhq78foZ4m/36gMs943ntsQggautiri41Fm6q7nfcBB01dtsCf0eyIvF07LY5Ku3Kb06aEc6guH9OQ5JZEUZv+8ttpU4qnVIuvE6rG8QmdEvD6jifWVA435zAYeoUT3RMuykooPJZGFqKpSg/SLMxA2wrUCtEH1KOQSbGy99RF7B73NWx9JqjSR3/7jdXkBUaEM+Bs7y/TjPfzZK76S2UMFm25vO8X4WP/Zf9oxLVQ6NnRkKMct//QKbI/0LVpQXSE22+A4BScTio260Fa57S8RoOIjHCiTF18fUKAcgUFxbhPRCZIF7glNpWJnPJPrHPqtk1yruPes0V+lYJ8pEpE5Ih+wTU+N0hUF38z2XqYbfVMWxZWLRYjpEFNCNjkmiq70JEc657mISt18MlhTsStYgK1TJMKTg8IWFW0a+9yY7v4c4l6Ocz5j4C4/83xJzCjiMFS7IbEeerT06exUZzwssQzfhWje9PQYdRsdt02QuQtKU5iZdhoMJiz9MDq0ACgxI/IgEtHpb7PZuEzSWoB47Pa9RPPwhrCwvzrlhIE0b9fxQWud3Hc8DGBa9PcSBxt2AiNr9/8hEGMCcOnYBbr4+eDB77wyifxc6GbiDs=
  creationTimestamp: "2026-12-31T15:29:11Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: large
    nave.dev/revision: 1-2qmc4
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:13Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-large-66f82dbd3e-1
  uid: 36a9f328-eea5-41bb-ad28-96b6f39158b4
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: large-66f82dbd3e-1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPTYvbMBiE7/0Zc5Yg/tg41q3dHraUpYdAylJ6eCW/crWxJSMpDiHkvxe52+sM8/DMHTbEmTJUJXBxAxQqrvd212hZ7Z60bHV/kAdrG9n3Vld22Nne1BCIvLrkgi8L2Zu9vkKAfY6OE9SvO1aOH/1aQeDsfKE/B2/d+ErLhkjhEg1DwWzxTEuCgKeZ00JbMbCly5Q/UihMTKvzI/7r1vuu7/R+J5u2bWRrTCd7XVt56Kmpn0xnW20hEKIbXZExkSnzsAGzWxkqxwsLpBwp83iDwpHjyvHoBv68LNMNAjN5GjlC4RriWdLIvigF/5UnzkXrSJYhsITJmY1xqtslvdLx+vMEUf7lslF4oy8v7v377fR2Kl81JZ6cL4iX9t12u2/xx/I8Q4CGwWUXfIK6w/xhc+bhn+zj8fvx6W8AAAD//wNyWTy6AQAA
    nave.dev/work-copy: leaving-c6916cb9b8-0/7b371e5d-f52c-4167-9bd5-51078fab77d7/1
      8lW5tGFqeGdlXcxeINNUfB4pYxKzTqjay+mAmKhq83fcHwBIjpNc7YMlNuY4pt8PYbS8AWrb+5dQAtxhas9NgeCUN+pbv2Dm6BpdhJe6dmZqJ1uMosFbQb+NGnH/FQz+w5H5QGsG7mtJ+QEqlEaIP/EBkJn52s8ZtADgIj5HmoyG59fOT0Ar5ZuRUvlPPSU6CvxDBwE7mIGKhr2l48QqGnlHPiz61p4rVGfv43MMeMRqQzdBwIXPN3FWGSbqUFvkxuywxABrBQ8slgWGWykWqe5emES1t3La90VKz+X4ANkIZlpiaeycWkLyGLBOXXxjpLeWmhpFsA96yqwg4rhhZiawG1LzcD/z2cyYyPaq0ZMR/lDnl1KHGnb8SN4BpSLTu42UERlhsrATdeQCeRvEtA3s1ioj51wS+lfoKfqGgOmwHrT4m2p3uZbqdyPhuFnA4MjUJVyyDPhGwOU4iBAfgWjOTdClXxU4zgPlAA94jJ0+sF1L4I+sDI5WI5RnIdbe3XDZE65CLpOLG0VUXyJMf0vQJfsz5lkCrzkHoCDJyHQo9WSk7+QO7vGdLqZnfR3JBAdCiOg4kY8KTPgWrVPN258r1Rwx2X6ZE3x4A4WC5Yq69Re7t/Q23t/KENHGB0K7vWLco8ZNF8wTUPahIZ14EToEUzT+2BZK+W4ksQ2GBj9PJUsS4Es6F01FGyN/qfC6zUp5eFogoCjYFmXHLBGAReRONPATF8JGXBWbB7VfcrBsn5UxJ9o5wWDLM3tKIoeD6WpSqjAql7596kc2oXAVIHqADfDbZeRO9dJv9vzXyf42s4Dvrpr1xbfMmGtBPvVgztlXX4VY4b2lEwzyyyRK2G73pr9r+59Hj06B1LFZOxidEe9UHOyBFlBkWIjKrkAukvjQ380rZHuS4vY+aWXF0Z7k2Lkuuov8+HZmU7ghyVd4FJD9feIBwv6Kr0IciIUkczaVNJIsI1RSduKd2S2YykYzg2NXw7xgtzOJQQC69v5LzQboFHrgcCagWg==
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: leaving
    nave.dev/revision: 1-9c6bw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-leaving-c6916cb9b8-0
  uid: 1e26f03b-105b-4b98-8ff3-99fb1fd0f9c2
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: leaving-c6916cb9b8-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8yQzWrcMBSF932Mu5Zg7LE9lnZpp9CGhgQMk/7QxbV05ahjSx5JdhiGefdiN11kUUp33Z7LOfr0XcD4MGACmTGYrAYJ7UaozOiWG1GVvKjVlotdkfOiKrSq2lbXmQEGgWYbrXcgIeO7kxYjMCCXgqUI8tsFZgov9zkDBkfrlvV33hnb3eG4TkQ/BUUgQa3xgGMEBg4HiiOuB00Gpz69pCBhxCmSht+0ZZ1vslopXiLVvFCV4oIKwc12I3bVpjb5tgQGPtjOLiwqEKa17zDZmUCmMBGDmAIm6s4goaEwU2ispptx7M/AYECHHQWQ8OzDkWNHbiHybk89pYWqQUPAYPS9VevGIS/GeIfN8+MB2PK9tHQkTIcv9OHhNPvD18VKi5F665aJ8+fbk/FDc/b75U3U2ibrXQR5AfVE6kj6F+z1yv5ktyEVKL1WG9fsX71qYXJdUMnbXOe8qOstr8tS81LnojKi3GqN/5NX/4mLp5t28/60D6+9iuHevP344+HxNtz/xev365ufAQAA//+Yu2zhEQMAAA==
  creationTimestamp: "2026-12-31T15:28:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: paused
    nave.dev/revision: 1-7qd9p
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-paused-16a9d8a83e-0
  uid: b09c1fdb-f965-48c3-9742-464dc6bbd81f
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: paused-16a9d8a83e-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/7TSTW/UPBAH8PvzMeYcS3mxnWxufdgtiEJ5aRdEEYeJPc6aJrblJFtKtd8dZWmXLgcQSNyiieavf36ZOzA+9jhCnSUwWQ01FEgqlTplOa8U41hw1pgcmZBpjmR0VWQlJEBujJYGqD/ewZbiYL2DGrYZJHBt3Rz0xDtj25cYIIFIg5+iIqhB7cc9hgEScNjTEHD/QpPBqRvvp1BD6NA6tsFhQxoe6pWpKPPUCJYZKhkvi5I1jZas4lkusEApOEICPtrWzo1UJBz3+8MYcaT2Fmq4oLileGE1nYTQ3UICPTpsKUINNz5eM2zJzU28W1JH49zm/iGB4Dur5pTN8zfjlxNMTZrnkMwfNs5bNSyv1MpfXXw96xdPIYEGB+qsm0POvVg9O52WG9dewy75x3RT0Liv/J2uEdyQFoopUUrGZUYM53+84Dlm2lAlC/5buvVD5t+IXbZnQYlFs3L9hyOx/8Nnp7fL7PWppmOxtVubwr73Iby7/IXY+UHjSOyANPyw6ezQeHdQKURVyYXiDA02jPNcskblC2bKkmspTJNV5WMV3wzz9fzE8pZQv3J/eko3uCWoWZ7xkleF5NUjKzm+WMn15Xl/Ok2w+7T771sAAAD//68ht2asAwAA
    nave.dev/work-copy: plain/3e28bb8b-9f7a-444f-8f89-70b9a0f2b453/1 RZ5Ns+ciNIuwuGsqGNviVRs99mBVEctdgN1dOark0HA32Hn9xNpBHT1aeoccFg+aQWWnX/5nk+nrT3pGVj9k1Mfw4khjv4iOU+x4HQBm2krT5lrxwiD3yb/V1L5zxHZLyH8ixIUi7SHnE+GhgqL6PeLHG+Z3lvx6djQHy+1Dysdn7M0GO0/jghALY6H5QltydSNPknaUj+jZqEXyVBS2/BtuuzpOUsQ/hcKlSNbdN/P/gMFPLuiaAFkB1k4GpZ0mOV8/TtCGyq9/vgK3FHGZHF/2xgUUdbXwkuxdlYxU3XPY7bdO2TyLxrXMogrc/j0/5ziwIwW8WVheFF/HwMuTOYo4BXn96cT/mj/JsUy88A99bLUYp+AwJkO+cGwDkzt7HJYu4dXWQkqLKClVHZl0K7LvBXdCKwak8IPCAXiToMiW5lc2qV2EeRc4SBFyvgnZQlYUhttNyAOmtz39D7ilR4EIn/ciU1TprXWR2Rx+4B9SvzVsbkJHHuxuwm8lpYdtPXYl3hksw+CsUpRF5kdj/WRe8SmkkdNfSBSOru7DVdKiEqnZYIfZnGS+/bUK9Ra1bHrm52MGidk7CsOIs/VK+dGWUfgwNLT7ssdPy5jrwlUu3ANFGEejHw3R8rW9pUe8WLSBH3k9Hyv9w4J0KMuez/q3FdMCWqGt2Mm6VYi5SXUSNclVWFb1FvGBkdQwCUUNuRXt7ePWe1vsMmQMkMV758SPQzXUG3NlIwdmv3mUII4myKWfkuw9Pw==
  creationTimestamp: "2026-12-31T15:28:31Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:33Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:33Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
  uid: 3aec06d0-248c-4a34-bf2a-5602aefd8317
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: plain
status:
  appliedResources:
  - group: ""
    name: plain-hashed
    namespace: default
    resource: configmaps
    uid: 705720f5-1fe7-4737-bbd6-84125a3a654a
    version: v1
  - group: ""
    name: plain-update
    namespace: default
    resource: configmaps
    uid: b54fed5c-c576-461e-a48c-942a1dfe8634
    version: v1
  - group: ""
    name: lisbon
    namespace: ""
    resource: namespaces
    uid: 358869c4-afab-4426-bc29-f774d65fb187
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zX3XLiOBYH8Pt9ipSuObW2LFkSdwlp6IQhISHfW1uUPo7AAWzHNhDo6nffMp3JxKmd6aSrutOXcUBH+ukvH/SF+KxY6Iq0wxZZJo60CVMqjhWPwKLTwCxzIFlEgXInQhGjCKwnLVLgKimTLCVtQuFxutjOSIvkxTJFR9pfyDorZqRNPIYUY0EhQkRgXsSgIuEhpkpiYGMqlSItMsEUC13thqMtssCy1BMkbdLHvNrrZKlPJgOd7zn0ejmv/l3gHHWJrr2XVOVens0Tu9lLyr0q25sh5ntJRb62CKZVkWBJ2v/5QlZYPM12FZIWmSVpvdbnkXcLKrNlYeuqdvd4ofOStEiqF1jmevePp/pPT0mbaJflFTryJ54PODchd+C8CYCFXoKJrQYeCMVDzlQsLGmRrEgmSdr4fqqrZIWkXRVLbJGyKnSFkw1pkxEWKyxGicP9PJ9vSIssdKonWJD2Thn0BNN6Sll6iHOs6mmNtMd6O3Yw9d9XlOXlQI/W11ekVa+vqr/TJr2o3+3fV9KN5ZC0iNElzpN0tzJ1jvNJsVp/OuakRbRzSb0/Zb25dop2Vu9zPdmvX1s/jddmkK3TF74omdJKSPCRksBUhKCsjIAZIQPGYhnT+Hfy7YeX+1uzPD+b9h6bvo+X0+Gwm6mguNAf51ugrhCydLfupwg7FJZpAVpTBsyYGCQPBTATsYjG2lDtXhJ/G+MfiTu7j5ymP6hb0sFSO5nD+cW4oTvk99Qf6nQx/PzQ1M2j/D4cjw7YJjkhPxFwhnn1LKeCUDgbU4ipoMBC48B4G4AycaQxZLEw+E65HwlnHzF/yXfXveQ9Wi6L6nHQ4Jv9MXPHebTNLkcnTb79KzERots5uj9JPyycCywm+IxrZCgDyhQEWJ98ixYkSgbS0SD01nnF6TtxB08F3pzIta7HCV/YDqrutDNcPbBB0mvYnvrL8KG3vE4ft3dN2+0nvShGvcNTG1QfZltgnhVV8+BTb6mmlIHQEoFZzkDaUIFWggWx0xK9fymcmbJO5z8Sn+/qvPnkv45u3p3sd1f9sU23m6YihmCXvc76ojr59DMP+G6JBZSJQ9BPR/Abl6CCx45zCAOrgQWIoGKtgCEPNbOht/JXnPbXL0uRm2N/f3ZyFx7tNxIZHV8sTzdivS1Pb18lstMfXo4PxOfP54sPS2Q51cWLRq+19ExHDoJYGGDUI2iGEQTOR1QHPtCh/QDdv2305+E2TcanLl7wqqnLOv3145m8Tbd0+mG6lZ5hCtkKi2dhq9BYKzgozwJg0khQ0mugsRY+oFJYbX4n4f7RCY9yfgh996kp3N3elA8b7jr9YPJxwtMCEdZ6A82+JSj1sUAHSsUaGDcCVOgMKGOp4pLrmL23b13Upa715t396xnZ3+JNNuOnNC3jBvL+7WbcS3oCH9L9JvL83lB6Njy62l+efBjyMne6+suWeRY7jBlY6UJgsv6tpWUAyorACC6litQ7bS//rPB+VJUv139Mb4qFODQNVHMQbDoab26H8VkT9W60GRwcXcuu4ePvo06KbJnX78Z8J/X/jQ8xn2ebxbfZvkB2z89/OMreYMiVpWCtM8C0QjBKc4hcYH3sQiMC/vtE+XMvmd3fLgb9YPbqFxieLO6XD6NN1Tt7w9X2V6m/yraXseARD4DKwALjgoI0XAGljDnOMfRR+Ouy3YfZxenN1bg8PPDNK1h/SM/H09UZqlfKm87DoZnH3YvHzurtykZXdvq3zMeZafreZ+a7sD5Jk3KK7720/tRmtnE0dFRXbJwcvGpmbiaHD7k+P67qwZ8nX789F/muzkdiFss0TdIJhJIrHkgT6L8Si7FQXjBQTEXAtAlBOosQSmlkiN5o+Sv24M3XX7+4yx5G+4O1+uPyVa+7Pok3KcPRpvDf0f7v13/9LwAA//8WLaRgRBUAAA==
    nave.dev/work-copy: policies-e94223e5ce-0/fe12e672-3eee-4f76-937f-6298e0c62899/2
      8GhM0Kk+92pJ13tj8p2and3JxPoQGFPuk7M7X++MeqgQ25m1VOChezE5f4CgFZtSV3282yQjsRx6O/21WkaEG3L3pXifIUH8kQqNi1BAVt30MBthmA3oPD45/Z5MoLTTaPe133e3Xsb3UZH5NGcD3KIeYou4IEB5hrD38D5IcfdPYCdY/2fS4FLjBtaYuX0p53or8bsQE1vPtZ5ttMggO35XRwUvOIjmKO90QLUpP1AA5gYEvyrq4f2VcK2ve9thVpkSAmhFotkWn8WcJCufpYW56BENFgkcAd3lZnfgpxlJpT2obmUpiBIr8RpHIsUiK4upI4LgOZkvtWQmjnKWW26DHoKFm8hCubkrGofI6w8Cy7fL6nYz4ndMHh53RQfIN0wb+0BwalgQt1CuONK7GnB1JO8cpPzCJzfjdJwOjV6IVkk3JuYrtnwe3IK61YYZ3LvtoOUJ0PTohbEQQ9R76cBuXbjTTWMb7IamJpc8EoBmOFbBZquoxLLxUq/WOcVt4Gio5xK7J2jlX/kx8pRvJLH0ZjZ4XDF5avzQR3oNVsAVU/yWSKqOoQsgytxSjdASO4zKgZtP5hXHXWD/KEeO4ztsGmSFzJ+FWJ77gc9BNRiqDEwzaJVchNZWXC/nytvZDB1BMZlojtyNNnpOuak3PGDy4cUmjYiKX20fYg9sVua+nZyryg6DivrWEP5Qhcen07kdZ3fc5zyi3FMbNExTE60j687U6QShb+aGQjG1UC7b7mutrfW+U5aD+de7tAfVg0aOWrmbiELXwmOXWE/Xc7xbEqFvyB7wChmfXrwHZEhT0ftIfiLKPLASopnbyoxilz33A+7fbYdgSm8m16GVOcX5ZK9RBsgx7HWTY1OOCaKONszQ+gt9Bo4p6h07Cl4dF6gDz4TqOHkaZsnRrEgAmoTFkZ3odBAdOWoRu/r4DBjQRcXwRhdXXQ9cB3qOD4DoZSaWF4RGC5ppMAjwc35dCL7fdDaw3u1BOPrPxyd2/szbojTinpLxgz84zw2lLqd8DBZk0tWSqM/SQJd4ihUWktacIuB/LFGcMm3SH0Ez6GShJH7Dtnbtqic8jkDlcK5db6WkG/oCSCZS846DMM9aNzRiBa2BhRYaHaTbGXxBPz1HRYY3rPefvHXu7bm27EhcxW0dysYAQakFok8pmppx3Qs9jkyg+pY97soXB4oKAHbdDeJgcgwKg5kzZxfYMk+VUbtgI+yRdXkYMyAciO6M3lXFfjDF6b2otp+7ubz4Ir42FK2hUn45xmle/jD/VjUpVu9W6y2fvp+qaecuoF1FBdtZvXow4Kcb/QLxKb4Vec8KWoTRRnAtu3OjSoq/guTl8cCb3qf07AeawLsy1iAskLrxgFR27M+8jsTI0+sK5gH39NoR+se3eN1BAGJU2DDu0ez+2BMPgOfGGrofOzlIcBhilg2+Ojc3RuZ5BeDvqFTYYtYUaOZirfmGoa9XDkAOBoDpn5/HBC+EihAgEdocrC2Rb8q39oysZUon/CNdUAErBmz6DOytrj9wg9LO9Mo/l7LIVubYBie4t3qpv2L0Uek4dHeM5bY3VNK0F749zlzJB0/fMOUUuiAWn+lTSx7XU/p2gLsL57l8
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: policies
    nave.dev/revision: 2-xhmzk
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:40Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-policies-e94223e5ce-0
  uid: 49966953-ceda-4c4d-8432-25d7176e70cf
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: policies-e94223e5ce-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPTY/TMBiE7/yMOdtSvpYmvhW4cFhWULQIIQ7vxq+DaWIb20l3VfW/I7e9zmgePXOG8XGhDFULrFZDoRl1XzG3sq97ll1lKjmY3XtZ717ahrnu+lpDIPJmk/UOCq0cl+V1gwC7HC0nqF9nbBzv/VZD4GhdoX/0ztjpkcIVkfwaR4bCeI0XCgkCjhZOga6FZkPrnO8pFEL0i89cFG6+w0PdGG5HyU03yM4Mg+xpGCQ9tHXbVmTaoYKAj3ayxWaMTLe9o2w3hspxZYGUI2We3qBw4LhxPFjN+xDmNwgs5GjiCIWTj0dJE7vi5N0nnjkXrwMZhkDwsx2vjOemC+mRDqcfzxDlYC4bhQ/6y+7nfv4WJvMVAi+UeLauII5/139PT6fX7/vPBU5a22y9S1BnjH94PLK+yV4uvy/v/gcAAP//N9PiabsBAAA=
    nave.dev/work-copy: promoted-a97f048565-0/b23cf731-c180-4fc3-889e-110b5a65d0df/3
      7NM3erIUWZrw8uLnAlgdlYiuVn+0KYPFm7UCVF8uBdj7kpkJjimmidlgjSrqMXeXB3vca4W8BXZGezaNaIvoXFq0GvtmaQ2UZWPukjq/4rs0KEFFKr7yPITVbr6630Uje0EnUW27BJDYz6eimuAs4/FTawZt7STDx8QjUIuRXc49rFRwYlRVPBCznUd6FRWtQmfhRL9moTiSOc+zOv0PFPwJnfu7h91WGQlt/6w0BNbbSa0MsS4igIcCf7Xbo2IbcVhZK6hcDbnUevynu42cNwY61BpKN4kTT0d2a5VdelQf7FLLCHyd8HCoyhMkibbtP+WiwOD6S0kTx3T34RC6k7h4QKSHrQ+KewoOhhzJwrqTrl7p+YWaNaZ+DmVvr3QGPKmOoi9z5A72ws2v74SBcEsH6CIwnFrh40hJwGNeXd8XZyVX4BiP3ajrKdLbrAD3IQ+UJ/69znKqHaYmPpkaS7ehnogpYU3hPG2LRvzsKGif3691/He9RUD4veDF7489/NeaHuxXeUu4nACBT7SmGAYZrQmlQqGue1xFbulclDTD+WxhHBP4kO6Y+gyS3nKS55mjGdb8MRPWkTFIWzePDZUO2+ljNoBdiqRuN+qE4fGf5alotJF7KBOMMCir0JsVu8TT0agBWSfY6OwwoBJsWC3eaNDWipYp6E0CfM4TviR9lYo128ClC/hW7i/f8XzWTcbOd2UDRCNXXjnSu0ZZLvpeqb71XxNmZa2s/SIh6+KCAxfdCbYPXxlemQC9d4fHq+r4xFH82oJMRaniBNuYSvI4jArz1Bg87Y5YmHEah/71N4YLVw1Rf+NklidaD43/c736sAbl1Ok16izZQAUlwelJzeUI8PT66S/IvLQrQs8imWQDeRFwGga0EgT/B8f/hlmeDInbvXgHIkuDP6frHMjLrIuA9sm0Uycmo7J3hUFl9tj+1seWHPg0w7sAEA32zzdFj83swYTMVpbkULpTBihVU22KoPf0qqvJiod9kwtrnWgpVFgeKVBKvF3are62ts8Yqi+k5hSFJsJRR7bmAQ==
  creationTimestamp: "2026-12-31T15:28:53Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 3-cmmxv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:56Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-promoted-a97f048565-0
  uid: 2cd80ee3-818e-40f0-9f76-17b32ee1481d
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: promoted-a97f048565-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zxRu5LTMBTt+YqdU0tDbMkvdQtUQNgiM0sBFLJ17Yg4spFk74RM/p2RyW6rq/O+op/8WUeojGGxBgrVrulEVRZclBVx2ZQtb0Sb8brIctHlvRStAYOn1QY7OSjk/O/vvK7AMPvFkYG64mXyJyiUlJus2fW8FbLmkmTOG0kNN0JXtagysaMCDAM58jpudDnDmULQA0HhE40UyTx8nFxvh72eHwz1ehnj+2klP+rLT/f65UCdp/h2H6fBOtwYyEVvKUD9uGIlf/e8ZmA4WZcSv5FvscK0+C5pd9vzWc8BDE6fKcx6O9wl7q9QmJdwpFTK/waNEWXd1D3PS1FzWZmCt7u8511RSlkUknST1Cdvk0WFzpOOG97paFeCin4hhhC9jjRcoHAgv5I/WEOP8zxewHDWTg/kobaquR7IJUfTvY+E0T2lTabRdhvHcy7nsNeHl+/PYCleTBiFQZ7CUuvHP/LDVzC0OtBoXaJoj/vL5/Dt6Ul8SeVoY2waKaSFuyN1pzR2Mnu7/bq9+xcAAP//C716Y00CAAA=
    nave.dev/work-copy: pushed-909c04d99b-0/6e2d190f-b348-4e42-94e9-d3a7837130e5/2
      Su/EoP5NAkV0n3RLE1pUdKDCmpzR4ih16BoTcXvEtHYJdFcGz/GDEUp6EXLVhCqfdPAsm9YHuszfqi7/4fQZcBT1tO94VrY3lyIA90CED5QbweY8Mn7m9tqdg04htvYvPlY+vqYh3SWX7ya38Af0Dx16thuAdqr/c4/vW8BTeDojky6+lTdMWg4C9hj4slQCKq/5Oe62PmA06iGWeiJ5jfMRdNIFK+pk1U2PVEQ+z1D5Y54YFA7yt4CFKbVzjlwTvioIjxDTGzplAxsgPXohD9HjJmRa7NvMDDzqEPaYZC7Dckx9e4Zc3+kq53UgcjptXEOdI3K2PPgoqMy2zFPheAU5aYy/1K6AQkvcGJola3fM1typSLlVvBR0aJQvpmtZ9WrmUml7GeWA695dD/8rGfIP68O3KuYvPDMgCKhkj8uZhygl75kDWoe/ceItmPwkjDshEH0F4+O4954Rh9lZcWOgodb1WBXGUr4XgQaySHLJ9xqTP67W0mkeJc50KyqWq+C2YVISdc3DzAOonALrqX1cMNQKoAeQWirSnKiT18s0z1o896E/zPseIKkoDVOt1JonkXxlBHi6k97cYs4syPEz3hp0rZt2DfcAzg52j0vn1/uzrHX2vt0uatNd6iPENy891WQIGRtJU6UQCK+qM7X2+iWHkNnoKT698dK3hwJsv7n4/1AjT+eBtrivoLp22bPK9KxJDlZqoO2JlHr7UJlJca8REzG8GyoRg8JZdFkMlV+qhbR8Xt+tvM3Fa/YmEl4sINKE2e0JMalMTYCwg/IyNK284SMIgzc7kN4IyOn/C+cr22ve2cHiL5U9qPfv2YCvt23fq7j12t8AhS/1MjVRpWH2jo+VPjZP+2iI+GGpJNNp2tdu0vAGnNqZOHYVsVmRL9J7ECq55veXbi6GFDIc40ApuOYmKYfP9gMH+Cg4qOnhl7ozfB3t1cFQ2RiYG9DiDQTr034y2wgsaRIbVvvXyIJ8mNGRnaXxvbxr71seh2iok37XddWeY3eZ
  creationTimestamp: "2026-12-31T15:29:17Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: pushed
    nave.dev/revision: 2-zj287
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:22Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-pushed-909c04d99b-0
  uid: 709c3765-367e-496b-93b1-85123c2f43bd
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: pushed-909c04d99b-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPQW/UMBCF7/yMd7al3Ti0G98quCDR00JBIITG9jg1m9iR7aSqVvvfkUM5znt6n765wqc8U4U+CqzBQcMp0yk+WNl5UrK/Myd58r6TRr1ndbD+3vgOApm3UEKK0DjK++nPyUKAY82BC/TPKzbOb/12hMAlxEb/kKIP4yMtO6KkNVuGht3jmZYCgUgzl4X2wrGndapvKTQy+7Www3/dOzWc+oO30htlZe+GgzSOnBy63ig1HId+uINAymEMTcZmprrvI9WwMXTNKwuUmqny+AqNM+eN8zk4fliW6RUCM0UaOUPjJeWLpJFjU0rxI09cm9aZPENgSVOwO+Op65fySOeXb08Q7b/aNhpGRf5cO//8+6EhDBWeQmwI+j78+PplDimWTxAg50JtB/QV9pnthd0/2dvt1+3d3wAAAP//NsbrNboBAAA=
    nave.dev/work-copy: refused-8945357a6f-0/25a86ab8-c4af-4e37-99b7-5c5cbfc716f8/2
      OOWF2+UZ6f/iaKIcxK+ZHihWL/fRfAHsjH9hmr0WmMLMTvOlz4LAIHBmaSPZ4cN87vlZ2GoyD6d2WLFFbar+AHpzDOqyX3LVGKXhXrRjtYhsILQeZmVTx7OzceL/Vv+zkkwWTAz7I1kbyNaVBJRwBA3tE0JBF/VgaGg9k9YrczVjr2J0wD5Ot/RA3JF8uiEX0TRLOYVlwk0RYAtuMZDbUwV15vCSEIWBsPkuGiuWfSDyJyQrzU+PGsGBImQ564+AR1j80H/sk5u0sjcE5HvXQqvULGh5R6aiR+w24tUYSgV5KJadYeFPG1D5d+2UyKU6bWkaA8JUMRQ/iO+XX8WyGWjyR/TSE7ID6LAeQjHlEvwMjTUHrOyDMU9mJd2j81uERtpCjVqjex5yCo9EwTxRF+wTxVxG+zXW4eVEDk98zBxntIW0cgDw/1+9kvCje8sd3KL4t30i1b+edmAflFYrAVmOCnTL8hn0i36eScfBDksl0t8gU38vj8od1bbQvlgmYW4l1XHR2xXaDlY0bpoYnE2L8ZF9BdkKSaXWfaGQPt3IEES6C+hCcYHl2DrIrwVl9xQdbhxXf2GpxtBPX6xb6QJWza9fkrkPpdpWK3OGtTs4vEqKB8jSZdg7dS/mYVVNr7NDqmbCUkKM6/wFxSPauu7R/MpKjk1U0qUnQXYvMO0Q0IOh1tDa3zGnBxUrQAkguJbgN3B1l6su1eUPreyqJzidMy8MkDxCajd/dO6gp0BfE1wdfaG+VSbXUCc61NL8md9R2vp1lismZG3COvh0D4FRguVlRg3dGdAyHPEJ
  creationTimestamp: "2026-12-31T15:28:25Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: refused
    nave.dev/revision: 1-7lj8c
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:31Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-refused-8945357a6f-0
  uid: d3b23e0c-2fa3-46b8-8ff2-b35e30cf7bf2
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: refused-8945357a6f-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zTPwYrbMBSF4X0f46wlcGI7sbUrLbRDG0oJpIXSxbV05WpsS0ZSPExD3r3YzWzvQT+fbrAhTpShdgJXZ6Bg93xsy7KUtdmXsmq6TjZ1y7KyZXuojdVVoSEQeXHJBQ+FUj7/Nb6GAPscHSeoXzcsHB/7soPA4Pxa/xC8df2J5i2RwjVqhoLezhPNCQKeJk4zbYNhS9cxP65QiGEc2ciO9IA3cmEMt113lE3LR1nxoZFNURSSTamPdWWKQ7MSQnS9W0E6MmU2WzS7haFyvLJAypEy969QOHNcOJ6d4ffzPL5CYCJPPUcovIQ4SOrZr6zgP/LIeaWdyTIE5jA6vTUu+2pOJzq//LhArH/M6xuF4af98tmdni+DnSDQUeLR+TXx1ITvX3ffZPtJPkGAjHHZBZ+gbtB/WA9s/mPv99/3d/8CAAD//ycHoCG+AQAA
    nave.dev/work-copy: rolled-back-9197dc593c-0/e4e917e1-567b-442f-b05c-fc77f780d467/3
      BuIIQg+aTRmz16L+nuQty+lATF81h1x5fI00QXh5TRgfVW/Rqu2mbDvno/imilYVlZvOIdZB2ty74zFsQoY1/y9h5aQ97ojRGiNF74Q7wiKF/aiWs0EUomWml7NqGryaecRSksBm50Ly9O9OXQJ4l9dZa7eIKN6Ltxt0pW+Qf3jUEhLygfLK8VvEwzFJdjVnVXnaRaPl7cAThtENmUpcaqfDU+qWsR/n1f5mIdAEXmCng62xfIZemHB0z2FvHXVjyYi+1j8cMNPgsHxeU/CTum+u2KxUQM+I+iFmC3mpMHwA+SwBuIlYZcDFjsMV0qGcQCWRuFO2H8LX2YMRYTyK8EHxoOi5CstvtuG5C9O8cjEtXqcTK/dLIhv2MoyBY0Tsz+8YWQuQNgGcb1DVu3F2veoLmYGSMqjsDQ/tdPsYS6deNc/piBCpPTjEXAyQllGvLMd0aAm9NvVl/aYX15/g4E5In6geD9RN8y3mkdewkjjNsvRsTnCktlxhw6eujrXMnx0bm/2n64LTVdF19HCTqapa6JGz2Ot8QD5amAfxvJ8jdshdmF/AjjZvtc0eIiPQ0BSvMTkJzhDD/DPeMReG9slAGw1hgbNRErZrdCDPFbfVy+pwgNgGpyAQBOhyCLKEcp0KZOjkIrd98Ni5Rs5JAiYWaqnl/VU/WYJ4gAj/xoC+vFmVkd9JMSNCFdKK2Qs3v8hm8RHfcXb6ZRE8yWicdHKq0NqDaGzdELtZaZJ5zEF2uLttglc5lOmCalOOgSl4E1h9R/XzR/WDPPC4U1ADD4lmeTjBWGY9eEX1djVrKxAdHwrF3LG8/YO+bM/NonlIGnOI9inBTMlO0Z4Po2U8eB1EJ2QHyLEBUGm2C3B+BNHmq/DkuxZupU/sEFXhUTqt3CGUkYPBh5H/eO1F9tmRzGpKGzObdeW2+DbfESR48Wtm33TtCtHGrMqxKKCOPaOnOzG5tG0LkozzLmYWKB0mMMUC6Ncw9qKBISGiTX3/epWgFIMJX3AvaeVsKwOSy9UhoHBi+DCYN7KFyIdhRFnjQnVIvPtYS8MXdZRBSobGgeQMoVqqI5kVBtLChBkL7JkFTM7WMxeQrHloCBNaWA==
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: rolled-back
    nave.dev/revision: 3-jzdn5
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:48Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-rolled-back-9197dc593c-0
  uid: f2e79333-5d23-48bb-859e-4f3965dfc40c
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: rolled-back-9197dc593c-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPwW7bMBAF7/2MdyYByrLjiLcgRU/NyUCKoiiCNblUWEukTFIyUsP/XlB1rrN4g9krXEwjFehGYPYWGtuNVV2nWrlzRHKrjlZ2u72RzrhHo1zbmQcDgcSLzz4GaDTyT+nOFXIoyXOG/nXFwul+XxoInHyo9ucYnO9faFoVOc7JMDTMikeaMgQCjZwnWg+WHc1DuVNo5HdKli0+cy25dvPAG8mPtpVbtz9KapSTvNvv2045p5oWAjH53tcYk5jKug9U/MLQJc0skEuiwv0HNA6cFk4Hb/lpmoYPCIwUqOcEjUtMJ0k9h5oUw1ceuNSsAzmGwBQHb1bH62Y75Rc6XH68QtT/St1oTAu/KdWr85M7Q+BImQcfquJ7nt8u37qf6u9zhABZ64uPIUNfYd7ZnNj+j73dft++/AsAAP//TSWx9boBAAA=
    nave.dev/work-copy: sharded-4a3e3c2492-0/e79e2437-5945-49cd-9593-a6ec0b046f10/1
      A2zkQit8fsbEZ1yvRTkhFpskdxGRVgivQ3dKRZJ3reqL5QlflWj+2VDRUKcRBtxU5cuCW3I25ZJzZbD77V3qmteZePs4pL7lyb1Z2r+7nCblba6yN4msVRRnZEns8TvHRXY1UKES+OPfMgQ97Y6TUYHO9IDYWgAWiIqQL5/REdenej16GEOVACU7jt6NfKN8U6M4A6IWE0gthFWeFI7dH7UUSFHEDIiMCdeaxs3iyJ6W1nvJVnta7A/57lheSg10zjPFqPOeOOZmEo4EAmkDF53emzmVUFufbT2SQUh4eCld3qMaLRxWDkSSfvtCBLd97jQdqvqY9y0CTPrf8I5SFQN55Zi4sA625Pnpf4hqXl42zsmpSpNWIN5cPpqb5WWcwQQmbZBOoaTMnZeRHM/bbEZG2u9m//Vt9Vr+s455RytGIE74L5LF3ZiiNEpaDaI/AT3aiQLnK2u13ql3dnfWeBEhrb0HRgwWVXC87o/7N7+VWnMhT8yclNVd8sK/58qBInaXGZCCWC+2ktlpeJqIHwBkZYO5y/WDJyzTwceKyoxkLLVTy4aExo6F3N4gXi3Qxiu5bjy0fCSI2/rcvrX2iooB309PqRENrZKMQ4q4fUlWrtbXn4NvenKfFceIJsrBYiritfH69KQ/p6oty1f4+Mjt8EccAKowiqZEn6YYxSGEM6igPPAgOVarGe1uQxoj0S0JAamwpdtN5rueKgknVdYtmCq7+63iYVFDJU5cOZdCuSlI6eJRRlHCcV2P1zH/JX/x0/FBbvBftUCqE3E4ApEPaiJAf+/8sE6rE0YYXemIs89kW4yI7jdn2txUr45xLkQ2Sk4BWFmY3bY6NnGkIpkkt2ZhVJ2DUvjglpwwlOwRI3zaogste7eeWnLaJuEg1IBirXF0O1X21BwBFLEF0I7Uhu6VlGYzQ2p6+Iv3D3Shz8AnnGND4CAZSV2H1ZX13RGVTWB1/DUYIyX7SmAE9BRmnV1U7Y6k5WaxI+Hwrw8=
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-jt9qc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-sharded-4a3e3c2492-0
  uid: 42d09903-5faa-40bd-957c-fcf8c0f39c6c
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: sharded-4a3e3c2492-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zU30+cQBAH8Pf+GfPMJsAusPBmNbVq1UY8bdM0zbA74OrxI7t7XE7j/95wZy5e01bTh8ZHZplvhg8DD1D3tkUPRRTAwmgoIOUq44iKxRnmTIS1ZnmSp0wIkeVhmIhEhBCApdE403dQgGCyurUSAqDOW0MOim8PMJJ9Oh8jCODOdFP6ft/VpjnFYR3h+oVVBAWodbnFwUEAHbbkBlwfuJt+eCpNV+S96Zrpps2wEeYkMhSMhEyYiJKUYRXGrOapipNERJnWEEBvTWOmUZQl9KTXid6MBIW3CwrAeYuemhUUUJIdyZZG094wzFcQQIsdNmShgGVv7xg21PkptDugOflprhJrggCGfm7UOuMqFoM7xXJ5fQXB9HR+6ing+CIe72fo9Or4BAKo0NHcdFPEybg/fhhYXzdSQQCotfGm7xwUD6BuSN2R3gz7+Bj8CfdsC7eDu/V0zyQ3rhtFxTFWyGPGMxUxUYXEUKmEyTrNeJwRxrz6f4pLnBJZHIlMSJ4K+RrYr6t7c3Loj+6pne3Cvi/P2WfOutj/uPpX2JKUJb+r6ta1v+/rgM4te6u30nklKJZpyngc1UykoWYV1zVLMZR5ldZCJMlb2tfGH80u26OL06ysf2GdtUn90V4Ot6tX7Gtj+8UABeCw/sJ/r3xAw7xftZtpn0nrbf2Fv8POTkuRV1yGTGZRxESkE5bXnJjUUla5xJxX0VuSvlmO2ayM93D2ye5KX7vV8dnhl8Pz88huYDzaqYVHVZomeZbUmJFMohdew/fHdz8DAAD//5wIVprvBQAA
  creationTimestamp: "2026-12-31T15:28:38Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shop
    nave.dev/revision: 4-8bjr8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:44Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shop-4feae6c6a6-0
  uid: 63c73aac-27a9-40fd-9596-444790054540
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: shop-4feae6c6a6-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zTPvW7bMBTF8b2PcWYS0BfjmFuRDh2aSUCCtuhwRV7JhGSSIGkFruF3L6Q66z3gHz/eMIZ0pgJdC1ychQYfjtS0bSef6mcrO6qUHBpiqVTbETfG2FFBIPHqsgseGrVUp/FvAwH2JTnO0L9vWDk99rWGwOz8Vn8JfnTTK8U9kcMlGYaG2c9nihkCns6cI+2D5ZEuS3lcoZFPyfnZ+Qmf4KojVR0rJZ+VHWVX140cnojkMNRDpQ61amkDhOQmt3FMYips92RxK0OXdGGBXBIVnq7Q6DmtnHpn+WuMyxUCZ/I0cYLGR0izpIn9hgr+Gy9cNlhPI0MghsWZvfHWdDG/Uv/x/gax/bBsbzTm9P16jC+9fR9/QmCgzIvzW+LHlM2vMNVtPAQIkLWuuOAz9A3mxGZm+x97v/+5f/kXAAD//1ubr1a8AQAA
    nave.dev/work-copy: shrinking-1331e39fa7-0/a338bc47-a5e7-4294-a833-344ee47ada55/1
      FKMEPn0rEMBPPTPQWuwzpnVSyrTV6+iKo4W92iFHdnG7sG7XN3oLSBrAI8PI95cPr4xha2+lVtLhVpnAq0n4vhpNNm27oInaKeIBwUtIb9MsaBoJPhDmunnIRsITxN+TcTI9JYEKH7JiGfnw6x98bNhxp5QQ/gDyCfv+MPBOR0Zb696gX743xwPxP9xQvXdt9MQSa9+Rp31WigaYqDMQvcWNQvQktDCN3fubO4Ie/GjHh4Ow9AHMewv7kw5LRTFKuxQhGr63TxLxZGfUqeR7lvBMYuYFIMH1hmM3B2MveRxRLJAAQs/Mg4dq3ZNyq3lvQm6SwYTisih0y0Zy7h+G2iHJ6naYA6QyMR0Ymz155gDoWgqcmRCnSOQ5nPl1nTcRZLdSyUh/XXwROHiA1ibN8EAaHw+qyn37qYej+7eaVue7O+UHjF5iVycWVbhw5Yap8EGpgXki2YktWtHWFUvYK0JGUKUQxrZSbjeZTC54rcRtNlxe1TMwvq2Xy3KT4h6NomaTSBKGkiYpsYezUJoTee7rrm+X7tqHCIcqdr9FPjT4VQTviBnDuLiyt7rUykhjUHTeaEHosmNFQgoMbpwlKmX6vzRB7eGVjkaAX6oTEJsrCq1x56pZPLShDFRstuVcwS1z2TQAfRTLYd+bxrpCjH8bi9vts5iN7ZYLkpDTdhVNcODJDKiaG/P7yKDDBw0iUbEsAM4KX9YLMvIeWIxPz0KsYE3KpAm7zkivp1WYrMhUyhs9I/4DqeBlQjXBthZyNBGju18M+7B7kWsiji6BqVvnVNHYwy37izlsoAwFCgbNsX35WCoXMpXCtcbRCY6B3lV0XrXIP+gk3OY2tJ+rEX5ytA9nFbxmiTC9cxVZJJlhhfcqDltTmy8IZEBLeFA+w8trOrMRIMHMvJt/rS0ID0aXYSK7z035okR2BMrjvgfM2iz3xlRXPE+rTcHD1Oo40EdXL8f2hoN2ackNVWVDKEDHgWCeMQg7XWTTVJc+Kv4QBs+eqTiMk2DiGjsb
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: shrinking
    nave.dev/revision: 1-5hfz2
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:37Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-shrinking-1331e39fa7-0
  uid: e79a2334-618d-4a05-b2ae-5534ae2ccdf5
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: shrinking-1331e39fa7-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8ySwW7UMBCG7zzGnG0pTjarxLeyFQjYrhYFFSHEYWKPU3cTJ9hOqna1744c2kMPCI4c/Y/8+/OnOYMZ/YARpGAwWw0StqrOi1ooXpXbkm+ysuXY1oajMpUqtSk1aWDgabHBjg4kCL7d3rufwIBc9JYCyO9nWMg/zxcBDE7Wpfbd6IztbnBaK8I4e0UgQa3xgFMABg4HChOugwdqnxOQEGwkeOEsTI4ZkuKmJeSbTY68VlnGC1MgFRmKUufAYPS2s4lCecK4okdy6CLI6GdK3dEu9HIK0WOk7hEkNOQX8o3VdDVN/SMwGNBhRz5hjf7EsSMX0xPumnqKibBBkwinsbdq7bjNN1O4webh6y2w9M2Y7kiYa3G8L/r9znx4BwxaDNRblyriPOLx2/7j2725AwaotY12dAHkGdQdqRPp37CXC/uT5YaUp/hacVizf/drNlhirUqeUdqDSrQcjdG8rsTWCJHnRan+X7/vPzc7f7z6Eg9d/drvob3WQ//pqTo82b/4/XF58ysAAP//mkcHwCEDAAA=
  creationTimestamp: "2026-12-31T15:28:39Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: web
    nave.dev/revision: 1-66jnq
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-45a47d1239e789d583cb00be-0
  uid: 6c92391c-8565-405b-ab9f-acf8c5df5ded
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: site-45a47d1239e789d583cb00be-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPQW8bIRSE7/0ZcwYpa7Nbm1ubXn1oLaWRqqp6hscG2QsI2I0sy/+9YhMfmRHffO8GF/NEFboTmL2FhjmdiMkZ6cj1UnVmJ6nrrRy6k7XODf3WPEEg8+KLjwEanTTmTfUQ4FCz5wL954aF82e/dBA4+9DozzE4Px4orYgS52y4ja7xRKlAINDEJdFaUPKfCTSKr4yHJ5k9O7Un2Q9KSeX6Tu7UfiutUbx52g7D4DYQiNmPvlmYzFTZQqByoFCha565satf+PEqNVPl8QqNI+eF89Fb/pbS5QqBiQKNnKHxHvNZ0sihtonwgy9cm+GRXDNM8eLNynjZqFQOdHz//QLRzqztj8Zz/vmaXvPh3/d5hsCJCl98aIjNr91Vjl+V3XOEAFnrq4+hQN9g3tic2X7I3u9/71/+BwAA//9mor/YwQEAAA==
    nave.dev/work-copy: site-caa127ed61789bbfbe60c156-0/1ebf9f79-af28-4ce0-b44c-469bbc4cf2fe/1
      wiNNJ3xYVQMtu4GY8qPJkrBsLVEJ7rPs8FiHZbvBoxxmklkUjAxQT7I8Q7N0t8U9/mRfOhgeJaiHkKGQLfcAyhMhL+uTS7BzWSUG0il0tXqTPds8yxPW5TM42aut7yqdNEFx6OMVb78OPCoy9JDyNwPX6ZnONq733ZhF93gCuG2uNo9+RtglbAuRtiJ+Tn5oP6llF6EcePIO0qpN/mslTUeAIbzXHsqZkOnsH1fPpCw90KjJ++Xd7FgQCL1z0JzuYrUT+WCvE6csWhEAQ2i9AKm9sVCRoRsVdACq01nxy/yKtfv0serZhbAFqnL+JcCEnrsiFxZwWNMLX60Dxaza+Qo1a4HVpgnGcBt5Lj0892EIXytIjnZ22yfRi5ia8k+4CUeNdR0NNt/beVxZTRIiR9zKP4Lwb+V0kDf6azHj1xta8Xc2NMWaLUIYg+O+eJhblOOnH8ef3HP7T3ZBMHQ82eWg0Z4pJWhhh11cbg+Ikg7VMyu3GIwGG7U2GgDQf3BwkRxROGi/1U5x4oeBg0psBmbCfbKaUCJfBHddWmepPmhhx4Huk32NO/yFGOhon3yr4eB1cf5ejPBaLjZyxAot6iAZ2ACyykmu83dpa22MuAEayHchhX0BUNRm2NQBg1gYLgBx5oBXyZ3Afhc0NWM4wtDV+0RKb/Yq8NlN0/aIBqNAz5r3bb1Pg/P3wJPJHL/notu5GbrRakFdwFan/esd9zuVvqPgXLfOv/OMiiRnKiQLFq3Ng2pUfLX3SyiEdGQlwbXqYfhdCPVvTFWS/smFPIy/te7rJCVRYcgXt63meHz17MD7mIGhmu8pROVdAsIwvGLxu4yulBy5FnvsxDAlnrITcYLqyGTORrW9FaDaXVLudmT5OMHg3FRHeUnvhgV/kl+TmKCWtNeZeVxGDuI+chsJZvWSVgaC7J4qew1LyU5RaGaAkVbexwYlK1chlrzS+4lpC7uVqcej/7qLh0kShCGvD1k+cJCUE2bioXDe1lCfG1uu3p8ams3nuUrYMR+y1pmA3u6T0Eg1wxW+PqI6yi9m/SODpSo8a/pPn2SJMgWeWObab1QciseMtA==
  creationTimestamp: "2026-12-31T15:28:38Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: site
    nave.dev/placement-namespace: api
    nave.dev/revision: 1-cch45
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/placement-namespace":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:38Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-site-caa127ed61789bbfbe60c156-0
  uid: cbbaeafc-faf5-41c8-a15d-61bddff653c0
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: site-caa127ed61789bbfbe60c156-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPzYrbMBSF932Ms5Yg8cieWLvSFlragUJg+kcX19KVK+JIRpKdhpB3L3Jntudwv/udG1xMZyrQe4HFW2g46ow67JR8YH6Uyg6tHNh2ct8Oh4emt+6RLAQSrz77GKCxl5fiwgQBDiV5ztC/blg5vfTrHgInHyr9XQzOj080b4gcl2QYGmaLzzRnCAQ6c55pKyw7WqbykkIjRzr5MOJVt3dup7rByKZpOqnI9LKnw162rrP9oFTreoZATH70VcYkpsJ2Axa/MnRJCwvkkqjweIXGkdPK6egtv53n6QqBMwUaOUHjEtNJ0sihKsXwnicuVetIrr6Z4+TNxnhu1Jyf6Hj59gxR95V6o/H1y6fc/3VjuvofEBgo8+RDRXws6mf7fffhsnyucLLWFx9Dhr7B/GFzYvtf9n7/fX/zLwAA//8hFJ6RugEAAA==
    nave.dev/work-copy: soaking-6522d669b4-0/73e2619e-552c-42ff-85cb-a96278b007d5/1
      h3rhxSwvBtKNcr+ytrZqj35a8n3MypsF9JkKb/JBSOKLdGTjL6mbNdqI7Js7zJKbqzEP0exzwHurN+nTnAnlN02tKbuoVIFSqFg2zOKf9ppyrXXI0jtemPqo1XvWSe/x9FXe8Va+tv+p+c7O87jEi/+ESnNwjHyj3sC9atpl/FjlqgBcO8zGa9Gblu/gOs850K1q/9WMmZRg4qcyi+eUL7QKEiQXmC5+ZZw7nuXgLSf37unGK9dI32rvDLAa78OJ9ujKc9OYsVgG3Xdb1Ny8GUhzFVDz2PI6t3ZMchKAadQGT7x8/DoteqVP3Z8Q98UIPvoBiRvRBkLGf3KMr9UbSaCB5cqPrp0F4dzzUyrYzQlqrq/91qoJiB17RkBeVGRlJl+pRcdabEYS9zZhP9PiweHQkPMMhHJwYrvj/UTGyan6GCzyGmE7ak4uehP3q14ZvmEaxIAK7JVYq8bKYIisw4D4jM3W+N12ChDnvJLCDV5F0j/4xLBG9d+tvjxmHGye4pbjUouI2BZ+N6tUoBqOrutTmLIcmWjfstMDnI5W40REmoR8o6kNnmdflNbhCTqARtkgV5R4k34sUU6DGYW3mmpPnvxzGDma//54vPE6uBag06A6xn1AUW3J8B9o+RG931JR8hwnP3294H77Ue2LUqKe9u7eY/aggh4tOQ9ThxbnVExLi7zqj5wyxc4qW50WT6Wef+kvudSL5BDggPKX6uc1B5dqtFZFQgYhmvSdIfPE1+K12nlTG5ghKCcjQSq7WeLvnIIiKOezEG10UoHZyi+ilncDn2oNPY9VpbAzW8qFCz2lZUvP8uEV3p73ljHR4085RhEySVfwGQRZb6bl+a5q+KooUwFSR7bfILU8MXBkpwRozBLA0WamZ8Z0+c9xxz/lkMWEftLPVurhu4Ve7Ri2DdHQ98s/miinBvsRBJfdOv/lYE5Q/5RxiYyaROyAZ6LnNnEwP4Y0yDOo/H6BJrY1COQ/tb22arWO9VmjEVbVx2keInTnGkFs/CVC
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: soaking
    nave.dev/revision: 1-wtfnl
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-soaking-6522d669b4-0
  uid: fa6c4804-3ee7-4db5-bed6-15b8329df7ad
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: soaking-6522d669b4-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSUWvbMBQF4Pf9jPssge3YjqK3LhkM2o6C13Z0jHItXXlqHEuVZbdZ6X8fdspYYKP0ra/n4uPjDz+BcWGHEWTKYLAaJFBCKsEF8doYwfOyRF4bpXgmKBdlkhhhCBgEGm1vXQcSUn7XKl8DA+pisNSD/P4EI4WX+5gCg63tpva164xtztHPFb0bgiKQoOZ4h74HBh3uqPc4HzQZHNr4koKEProwvf8wNlWZWZQq5UaXxPNVaniNpLlOkGqhV0skAwxcsI2dpqhAGEnPddGOBDKGgRj0MWCkZg8SKgojhcpqOvG+3QODHXbYUAAJDy5sOTbUTYNct6GW4jSqwtnEu9aqueMqy31/jtXD9RWw6evi9IyEL+jdyd3iLNnaG2BQY0+t7aaKwDu1rpLNbZElwAC1ttG6rgf5BOonqS3pw9jnZ/Y/3IpUoHgs28/ZG1m1LsViWRu+EibleS1qXmcl8USIQhcqEWmh3xNr4283zVAVF4+fPh6zct4+juX96dl67V9nbYIbPEhAP/+I/1bekG/dfndY+5e0/pO/UdtkGebLRc5FuVzxHAVyTMuMq1yZQplcLJV6T9rD5+pmf/nt0uzFw7H2fVWf/vLJRS6uv76i/eP5w+8AAAD//yfQ8l19BAAA
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-jlcpb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stores-a2d2fe8104-0
  uid: e0ec0a3e-bff8-466a-bfcc-28e48600f8fe
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: stores-a2d2fe8104-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPzYrbMBSF932Ms5bAdpTY0rYtFEo2JaWUYRiu5WuPiC0ZWfmZhLz7IJPZiSO+c79zRx/iRAmmFDi5DgaabFlu1U72jaql6mwldaELyW2lWtpS3WgFAfYpOl5gXu44c1xc8DA4lxA4Op+Lvgffu2FPMwQiL+EULcPArvFE8wIBTxMvM60fHfd0GtMzhcGSIvmOO3yplQVrbetCKl3tpNrYRlLTs6x5w2W/a1TdaAiE6AaXbWxkSiufqxIPHzD4O3eUGAITeRo4wuAS4lHSwD4fD/4Hj5yywPMhMIfR2Qwfht+z3er2p5/+Q+QtKVMG73Wobn8ad7hd3yDQ0sKj8+ve+nq+9L+qf/vLFY/Xx7fPAAAA//8AMc73dAEAAA==
  creationTimestamp: "2026-12-31T15:28:31Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:31Z"
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{".":{},"f:appliedResources":{}}}
    manager: member-agent
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:31Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
  uid: 9ac11546-f847-4dc2-9090-eb24ba5a7894
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: stranded
status:
  appliedResources:
  - group: ""
    name: stranded
    namespace: default
    resource: configmaps
    uid: 10e99c70-4926-43c8-a8fe-7e3e1f684789
    version: v1
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPQWvcMBBG7/0Z31kCr+3YXt1KA4VADsUhTSk9jKWxo9iWjCR7WZb978Vuev0e83hzQ+/DTAnqJLBaA4WiyMxD3xXSdLqXpW5YNtpoWVHe5ZVuSm4IAoE3G613UDjJ6cNV7xBgl4LlCPX7ho3DJ99OEBit2+3fvOvt8EzLoYh+DZqhoI95piVCwNHMcaEDGO5pndLnCoVEo3UD/tdyXWVl0T3ILM8zWWptJDWUy5yq+lzXumu4gIAPdrB7iw5Mic3hS3ZjqBRWFogpUOLhCoWWw8ahtYa/Lst0hcBMjgYOULj4MEoa2O1F3j3yxGmvaqlnCCx+svpwvOblEp+pvfx8hdjfS/uNQveDLk9v5zd7vmYQ6CjyZN2u+PX9yX8U68tj/VJCgIyxyXoXoW7Q76xHNv9i7/c/9y9/AwAA//+Sw15puQEAAA==
    nave.dev/work-copy: taking-0f2723d40c-0/c9383de7-9dbc-4fde-bf95-b9259e6bfb71/1
      OjuP7nvX4XKbZ3K0dkQ92qL7FLm3/WC6SRrJTl/jT5ZR7NDtM+vf4kWT4tq4TDv/codX5hwKRldLGMua4zz8IlpE2nec0oQQciF/isRq1Gewxug/HDtz/oR/vdwCoz9vKqVUvG0v247JVfrlP9HBZ/R3gund8Ph4UAbZEv1nFi5cIDOWNiCcsDEYJt0T+5VTGVmELJoi9fO82VUYWUCDF2etHZZfwqQF52+LWisMfcvLD7sm+fEgx4rVD2fR+LP7FNzPRYihlqTquJtirJ8cgKbS80QuCMXG2lOeyKQM7L1uomZq6GA5kk972ed+b6lf3p1FMo52mUjG229PQftkTuXmFyIErAcOZTg5qgUVBxJAqqPn5WAx0oOYKEEoMobQPXdnPTValWHx/owKaIdV5yG4dTMQaqct1elgz4Q/mPh6TT96HQBGduiTN7ssFcB8xc+FlBkyUOQoxEG8gtASSpGXL9TH9q+/LNx83q490EnYevhF+jU8a2lvDNT0NcCIbP6GMCniWqlerYmEavAeDIwpeWGFUUeORBOTvGDPcOTza6wSC5pULTZVhjuy1kHaVOpEvsKRjFvtUKIH3jWBaaMEEwsEW3uBG848ytFUDwZ+EIFRqAHYEF3L+qHnIBmtSALOdibXazTQLP51Yzr1BlcX0gIEas2wYKLUhI6wD2g6DPhaRTdAYJidwERFapRjW1zYBDM7lKlRejL98KepSMjA2mWvd4XMNnxYBeMqm6lqG4QeEplbbQk1vCu9CErJvf6auQ1uUC+GdmPthoCYnCgGWiKyn27wjeSaVSmHdAUgWatf7KT6hPlN7wHjT7m+4lCbccrFT1Tb3DXzygSB7PmFN6bOY1Rbiyu97ppqZHdQl/bvyalUCBIqv2etJIvQQibc/+/UZWzky0Ij8aBQIG3b6iScP1L1OA1ESK6CKzgJEM7Fzam7/0gDSQxcAU/qdY9bdtBKmpQe3JTOxd/9ePI+5o0LDNIKMnSbWAYQTn74pmlR3c5e1DRubZazi3M=
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: taking
    nave.dev/revision: 1-ljn6h
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-taking-0f2723d40c-0
  uid: 330d5fb3-dbcf-4c8e-8cdc-6a2b26c84e8a
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: taking-0f2723d40c-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8ySQU/cPBCG79/PmHOM4o3jJL4B+0lARSvYCg5VVU3s8WIl2MHxZtki/nuVhUXiUHGpqh6T0Tx+/bx+AhviPSZQPIONM6DAENVYccGqklsmMF8wbKhlppa1rBZF3uQaMog0udEFDwo4k6V9rCED8ik6GkF9e4KJ4ut84pBB5/xM/4z3NA6oaY8YwyZqAgX+8HuEbP8BCnBwcAiFtihEU2tmS9RMSK5ZS1KyttVCiLzIbW0ggxDd2s1H6kiYyOxhyU0EKsUNZTCmiInWO1CwojhRXDlDx8PQ7yCDe/S4pggKtiF2DNfk0wz1S+opzZFWaOfgW5yJbMFFJepCijqDIfRO77E3CzGMl7ja3t5ABjr4NGMU5HXdX4uxO0tmvmSLI/XOz9Tm/JNt++Xd7UU3r6AxLrngR1BPoO9Id2Re8j8/Z3/A65baN69i0fBKS2RVrSUTXJesLQRnWgguK1MWupH/uNd+Ojv50ez68+Ph/L1XfnLRLf3UfLksp4+9rmPYDKAgtqiPcJPuQnQ/cV446urxyAXIfuP+OvR04rxxfv3efgw9tS+Dg/+Xjg6P+7URQ0MfdhTfarGyNDnXlpmiEUxUuWVohGa8LPmikC23ovl7tXzcQXN1dTo9/F/eHJ89vu9g6b+6culOm4fd4wcdfH/+71cAAAD//wp1xXiPBAAA
    nave.dev/work-copy: tenants-aaf172bee6-0/c2be8708-1a8f-4122-b455-2c75901f462a/1
      bFyOJg2OtW890NPvtApOqT1ztAxxQDex0piGk4KmYLqic13DUNJcgq8R8KQBgEcTX0fKuxLaFMgk08BXUSo4r1p3fI9H2F/+fvqWE+c6tQs8s1UwvT54TKJ74AXU+vP9Bcqhs8xnS3c0x58OTNc6Y3j+Ox5p0V5+PikctcpmD6J9tnefHtYb4EcHtNsBn6g0EVGNMvZ/bdAeiajVz/0jsFz8I0hUY3VbxS8ycfCLrYfYRudb69xur8ujmGt5Fn1Or5aK+wsBwijCErbMAoLrjQXcP2/+X7ZthIxhDxiClbUBJEq9WkAj14m9bqSA0xIOMf7QcG7mQSNXlLUrlXIP/Ybq0MDPJxCGLTPgnjc+dO96Mkx1IQMeQhOEPpHJKsUFCX/3x6+0OP9dMACMnMEUXZ0Ztrn2DRjE0EdsVUINm31+LVwmqqK5p1Bnhwl238k8f2PVIAagfJOQTWj4f2o0OQdS6ik72MyjrZt9k9tUx4F4UgByByIsTPvwp2JhgB5IbgtkjogAQ/GLrgzefIpCztaF3s8JxhgOHKh1u3mPeDaLnxgywcndHQwGSNM+YNcTnKlz5L0nbRhY8sW0Li9G7fMbMWaRU1v7DxdnXMfDWZE48ixvXxs4tOaWy0yY+ZwSdivCzhVP5sjD1iUNeHz0wUvlttIC+vp0c7joy3Ed3KJKXFSIgjgi+A++yWWcyViwbQWYaZA86gjtwzSSLoUdq4eYI/P3tFjS6PhZQB9khyRCX11CHj7z2a9NWhGjCY76kQHGP20EqoT/7JDRIIGgyN+SzOuBUs67ytwbIY6INnO4XuV3E6nAKPSqk4GkCLF7YO43aee+Q02XOIgXffcJ+Wssytd+dy6Zsxu4swd7PBHwQ09B8GBRGqOB8gkoOXs6pxsu2tq4NfxnLZIp9CHa9rklyxLrhGd9jY7pefbyAnuvy2fGZj2CibkwW3PsRhIgDy/U3B6dVwUD4/jDZfQGbY6p7IDIIt/gLVs+1Ll3H67D1U6ZbS3Y/aLR62+g9jbO1QIF6zTrKbW0t++b7TL6r6qAxrf4e0hqPQloWjvHITtj2EjK63F6wdDwM3y6ShZzzwm5Cv4MxliE7ulCEHW1UxoIxGAjOeV65M/Wlkr/j6mhLzpvOD/UVKsbIa1W3i5Mk/KnRwg=
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: tenants
    nave.dev/revision: 1-65fx8
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:37Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-tenants-aaf172bee6-0
  uid: dee8a714-751f-4a02-a9eb-d8686723090c
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: tenants-aaf172bee6-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8TUXW/TMBQG4Ht+xrmOpXw4H83dVEqZRhmjqNtAaDq2jxOrqd05aUs67b+jdBusEoirsdvj+NXrR0e5A+38CjsoowA2RkEJVMSkkiRiSToSjEsZMhFxwUiqsMiKIgtzCQF42prWOAslREyIXG0hALKdN9RC+e0OtuQfz7cRBLA0dkgfO6tNNcP1IaJ1Gy8JSpCH8QrXLQRgcUXtGg8HijRumu5xOgy80R0peKorlMYMuWYFpiHjMQomhI5YlKc8T0Uaoxo+dt5UZigjPeHDfYud2RKUnd9QAG3nsaOqhxLm5Lfk50bRyXrd9BDACi1W5KGEnfNLhhXZoZKzb6mhbqg1R00QwNo1Rg4Zt9fxXrejrW/GYwiG93XDnRL8Kr9a3ijWj6fDWwW21Bg7RJy2i0nVNPWnr/s9BIBKmc4420J5B7ImuST1UPb+Pngx3pqa37Y8TFQmI2SYqBHjeR6yQqiUyRRzLZM8i+g/2mrnqfJuY9VT7i/t+SLm63aG893l4ki7z/jkohXRos/xWHu+y857m07tanb7atqmss4/W+as4BFpjkwWGWdcJCkbEY0YqSKNpeQqyePXWOZpfXVpZ1duvDg/4t2dfcnD0/D9SX/58ZiX6k09+fBu4iZT92q8bY3PdRELzTFRLMxywXisiSGnhIVKJzGGOsRI/lnXo10efpEvyvzXLf4c7a25OVfZKu2Omfn4bPfjori2+7j+B/P3+zc/AwAA//9WSckr7gUAAA==
    nave.dev/work-copy: touched-7dd423ef99-0/af042874-ebd8-47fb-b0f0-073ab7f746fa/1
      4jxhmoNX0ZIWq5i9FeI1h5JM0FmRLrmdYRUDXLYglnO3ILMXo+O3TsFjNc8K11G8p7fwdA8aLrzxilJU20C4OG/2F11pg8n0A6baLFr3D+OEQs5AM9hdP3Yd7OoSXUNza58jXufza+2x/4N7XCsP7Of/aNyGZnmg+CrbgviF0IaGnMyshDLjTwVaIKZjVn1vH2aguE+p3yhjfBQd39J1mH9vKyltbmCI9GZvtOGAzsMQXr4ujeKwS7cfs+gPe16TrN0KOvNvm+LWyWA4Wi1PvBdG2j7LAUDi5diUwEm7IO3GZr/DgIzhio6icGPaN5LNZ4eIozUtn7A8wOp6VUpsjbIb05t2YzGRu2f6ClMHfzbtGBzATU3pYhhAQy4wHXDHpiQo+rv+3f657NNEloQwK5s9c/V/1OLO8iwWRjz5GXBAXo2n4nPTdDCvppbrx7Y1HmOHqofGF/3b7FXkvK9Hr2ig8s0HGrKN626CDDlXBLk6djzfY8BenZ7Yn/dz+uUh3xRJ2g29c7u2j8o5db2PnkbDGOnoMDJhtE5y1sf2TDhSU/4jwNIpAlvMU2tflHlHDxpuCEhhSlVBAnCJP0XgQOp8f7fQ1YY912OnJ/g2vfZrHUvVvDbz2Rw+cLogOJrvTCUPa8yUDFcgJTkU3SrjmEuevboWxVLfyniFgEnTb0NGpUWdEzwfOJ8rVNRLH7+zcotCzUxfK34xZTuiuVYrpT9HhOXcZfcWkOt66WsOy0sgQbZ4Fhy6q9GKYBGy2rGO81cqrXRb6SBCPhRZKxDIFOuTUJo4n6IBSv9KOcfwplW3I+z6GdI94L2XbzJSoEoTUuPxF54hUzBrBTUNoCXxxlekNxBqpYRBamQHTSb3bJ7b83cuC9dzBQqQqD8KTWk5mKi48tm5fReKPR0n0ZkyVFlDuEHBv3nDiN8Fqrrd/MnBFY18J2b2miwivCokek7gUXtPr9hOrta63XoMzGLPb7EGzRjDYcs13pkOlRQhH2RiZpWvxzVVXKXSbld3Ig47qJ2BbVGNzX7RmsPMocei04nRI4P5zvcWG+nxj4XYuOx2ZinhN8prwIbLmqPsblsFcPOlv7p1Tpnn6AeP2USkntPyTmsH3GSSEdFkaymhkyA5llM2Tw==
  creationTimestamp: "2026-12-31T15:28:34Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: touched
    nave.dev/revision: 1-bb7dv
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-touched-7dd423ef99-0
  uid: e82ed331-359b-4cc0-b14b-ecd08688607c
spec:
  agentID: nave-system/berlin
  hubHash: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0
  manifestWorkName: touched-7dd423ef99-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/yyPT4vbMBDF7/0Y7yxBHNv5o1tpaSllC4vplrb0MJLGrhpHEpLisIR89yJnj/Me85vf3DCGdKYC1QhcnIXCpmsP9ngk2e5bLTtLLDWbgyR9PDJp0+5JQyDx4rILHgqN3HX/YoQA+5IcZ6jfNyyc3vqlgcDJ+Ur/EPzopieKKyKHSzIMBbPGZ4oZAp7OnCOtheWRLnN5S6GQ3cy+zg/brtnsNsSN7Nr+IDuz2UvdH0g2Y9db7re6NwyBkNzkqotJTIXtyituYaiSLiyQS6LC0ysUBk4Lp8FZfh/j/AqBM3maOEHhGtJJ0vQwCP4jz1yq1UBjPRPD7MzKeNl2MT/RcP3xAlHfK3VHYf7mx0/N52G3k18hoCnz7HxF6C95ue6ff37/9byFAFnrigs+Q91g/rI5sX3I3u9/7u/+BwAA//9OtVthuQEAAA==
    nave.dev/work-copy: silent-be66738964-0/b377c964-05db-44ca-a5a3-05d7c843d2f9/1
      UOo/lduY9b8zKLdhZoUwnUJDYQ8zsiKFZ2uBsRKUDwIlDZxVgV+9oGXbWrwvnTdLiyTnoLxB4B4ugZNgVmIlmF7bSS8XQTzVvF/QWOJTqvTeSYsZx35Aqo8Gq7DBYOouFgNbM3/rsEnxl4wJriU3bAZBXWS+kl2a6l4udxveDbbFsrgG9v0rlSzCva5B9FrlFo6s9zIOyrr2BPsskUsXy/rAmg8uEI5TAAzyrqjo20uMPDXs2bEeJMN9BuWTSe2qeKe6sTHYMWIeHtaU1hRZiagvoqNC9lcTpvj7N58NxXll0PE5dxhRoDEX2E9inJT7uRtJOyj0PiUpwVzSTnC+J+l0yKxC8KQL4h/x0UcrnDjPpKaTtbi5A3OpYaxa+1T/WWeXiENgqF3srEOE1opnpx/aZOJ8fAJ9/IFvfAtGIJdb620AuT8h/kRzG5WtMIfk1jAPoXOoVglQKWgPi/QfMxEJ5aYAehd59SUUixy0OkfHug6I0jIqwA/CsOYQmizkGWwUtDQsPodSJwRzRQelONTfxLocazWuUIFHZLTH7i2KMw83FXxv4uNVFNdWeikoItSDYkvVBgC3bS9SZJagXtbH0Mn7v4lM6wLBGEr6Fswl4nSQyFYxtHCAE/JX2vreGzc6gE/WYBKMrGJkm5ka/WXQ05MuT5XqJEq5eiNMGZYSvLYT8RVE3s+TFvFnzVVfr9Mpsn9x28aypJBK8h9jkCpcid8g22Da9xVQMd6hd74HJJFEqWqXMiJm/OJJcVPUiNUzjJm7Dhc2MSCZpvDsVQ+HQphJxSJbHu7lEH7O+PfFs0eZys+ux788bcTvRqcRna7dNReHWZB/DEbHg4Ur6K/C2RvAKYpjeB/Wl03Qzgd4WrAm51Qs7yP6T1VM/p4zTjZrt36OtD73L30BQkyjXvCISN4fBG0F3KfuFjBe+fQb0nkyAzyo12hjCjHWB5L9T+SV3T1Dpy/gDXFnyZRmOBnl0NOEuo/BGSju4XS/9ObJYA==
  creationTimestamp: "2026-12-31T15:28:26Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: silent
    nave.dev/revision: 1-64jpp
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:26Z"
  name: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1-silent-be66738964-0
  uid: 0438d99a-373b-4dae-bec8-ab99eabc37ab
spec:
  agentID: nave-tokyo/tokyo
  hubHash: 2205b3bd4227234248d71cffdd0fd190957779264dca41f3fa2f4662e3943bc1
  manifestWorkName: silent-be66738964-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPwW7bMBBE7/2MOZMAJcuJyluRHlogbg8CUrRFD0typRCWSIWklbqG/72Q4lxndh7eXtDHNFGBrgRO3kHD1U3Tc99KZ1wtG6esJKY7WRO7yqiPvFcWAokXn30M0KjkS/m3byDAoSTPGfr3BQunW79UEDj6sNIfYuj9cKB5Q+R4SpahYbd4ojlDINDEeaatGH02MdxCaDzTWNjhXbZudqqu7o1slbuTjTJWGqX20pjdfcXKkdqOY/KDX1VsYnrbByp+YeiSTiyQS6LCwxkaHaeFU+cdf5rn8QyBiQINnKDxGtNR0sChrNDwmUcuq1VHPUNgjqO3G+OpbuZ8oO71xxPE+l1ZNxq7r7uHb79+vjxWuYWAocyjDyviMX3fl+j/Hs7tFwiQc774GDL0BfaZ7ZHdm+z1+uf64X8AAAD//8zgkZC4AQAA
    nave.dev/work-copy: halted-280735579f-0/7735508d-1793-4925-8cb2-253e078ac56e/1
      TqnrOFAOAjorK2+MDzyPetxFuyjsUjS/SQMIqUnljqjeWvIQ0k5VPDlWr+0172MUg2YcHwDGScniHqWEhZdjo02EqwcJNjlbNy/62vYP/wdWUiFeccEcfdgzwfbBprvble0Vl9U7y0UkTl9pWsh38PuuKW/1eNcEOgzDUz5d5CK1sHWUPxCH8gab55rsRpEk9oy8K3arjbgTUNczl/9yZgp9cPtF+hUAy6qUamRkqBePCr6F2kOLevUrsPdMn9fNwTheTBN4c0J4OZt+veYUSKMUKhw/O+LMD88FyzfZX43F16WY6d87vbgLxTzraL3WEWRefNTNGbe2CCG2+Ar8WK4AYcmrBXfrS6tBN4lWUzz9WFNaq3XUflb4NwWaVb6LBiCY8MLRIHfOS44dwqS+3yuDJekMOsVvORyX2bBCrLlp7dGJ2vjLAVm28kfeYGXqrf2v2uNvzeeRwvBHe/oTHRiPLcYYqWSMxwOZbPLEF4jYpAFgIlxGueO3FhK7GJN/2fm5DRZ97K/W/Qdg4G/W9sJac70kLNHRgN64tdlG5H3HBxkd99TXdPOrdqeFskAIY4/TGXL69KmCrIq4GHs+4murYwKdRU9dMvsxqratJ0kt6F7ewkOiQ+64kfUv7KJD39BBEz8yBELOXkdoEigQpTEcNctmhzIbr+fD/TdoJFHYhndenk2LnsKHohTAzX7NNuM5dZdg6OYtrgKvahtAVALJq3JzE5oqR2j98RFwfusQo/tL/dretJCve1QEmcc1rP1H6UBkn9Jg38Kfc1QKcxgSMAt8GE7aqM75y669Ozas8NtpC2nTX8QPl1MxJRqFELgxD+shhmO2VMR9FpjNwtBu+mCug/tDBnZ7fxfcad2D/gea/rzLbqoPwZxSz449Oe7/CrhucZHClH24pyl78mCQPetq2GVtyhY8FBVs+1rxUKDCMbdU7gyZlccTid4EuTfuIV0Vrd2MEvyAhEno7CynMw1wo3ZSnedmR7cbWmo9f2FdC+yKmy5jClDVOb541fM+LeWGxW4OqjuBYpiMgO3iJehr/DseSYUq3KtIXs/t+FNjw2b/sevvDvJjQ4UBy0ZpK4T3j1kkxy0HsDxn6lYKQGqfmD56ixo5RF3wPUao6x9JXLExGf6qsOHElFQfVsfRCC5oGcQ1xSFw6kyOSF151bRasSld7fLoA8mSZbOPHjOwoIKdBDvjlf0j7I8VFHP9YGHaYwQUmkvOgo2aivWtHctYW/88LUs=
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: halted
    nave.dev/revision: 1-qtz54
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:36Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-halted-280735579f-0
  uid: d244fef8-dbd2-4d0c-aea6-2aed1b09e50c
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: halted-280735579f-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPwY7TMBiE7zzGnG1pk7jbxDe03GBPlRYBQuiv/SdrJbGD7aa0Vd8dOZTrjObTNzf0Ic6UoSuBk7PQeKrbXbOzSh4r1UlFrZItqb00bVs91c87oq6HQOTVJRc8NCrZ+Xd7hgD7HB0n6B83rBwf/VpBYHS+0F+C793wSsuGSOEUDUPDbPFMS4KAp5nTQlsxuXQM/hFCYw4rW/x3tb2xx8aSJPNMUlWmkdS3e2kMq25vu7qtGwiE6AZXTExkytveU3YrQ+d4YoGUI2UeLtA4cFw5Hpzlj8syXSAwk6eBIzTOIY6SBva5QP0nnjgXqQP1DIElTM5sjLdaLemVDuevbxDlXC4bDV81Vztevr/8vgYIHCnx5HxBfN5/m35d1y9/sixwstZlF3yCvsG8sxnZ/pO933/eP/wNAAD//2W9E1q3AQAA
    nave.dev/work-copy: moved-c4ff54b398-0/b814199c-d041-43f5-806c-a50c384986c4/1
      kLhrBXK0useJjsVugr59wnta+H5GG+KA3mXCTitf1dBOMT8ikV9fOHLFodN9dvbuZ55EPkpNWhwczp+sZWomujQ3YjYiYZl3z8Uk/2FzVZEip+DzIyNJ/np3KTB3ptfm5xPv8aHuvXFfiHyaYsjgOyaB1APpmN27Ouje/c1MouajCcuXskFDDzT25JsDp1Y1RaJBPqXxBxolx+N9fpjYUrWGVfD8uHkiCOc4XqmfWcSZXKGNv9TmZfcBc6+sJqb8zrktWHZ9VAmwnHnrlniWImB8E7NcbaLdL7eBwayXzuUOqxTR2Pu4FkIXmyxB1coJhIfI4QAa+YeRexPTauKjBgxYgKHVLPELnz8uytAvskr7Lnx7iwroaJ5L3CQ60CknF5baD4xbAqNyZLEblQl/ejDWCATtqxiJuZzdKerp5cXYPOCWX6FoxuHUeF4mJvT92Tk5VFQSMG17twNto2UCOs5Feupxx5R/w5uwS3EHEGjiMviQH9ZE0kCrx/+ZFmYFttR+iCVhwtexijetqGazSdpFeDjGX8jAC7rjq8I0H5UBgVvLQUaFifkAe/Vh67T1ciZCXRDZK9EECI7pUxwH+rn00Np+PUUM2Gr2P2gMqcAHmwiA3eKLZF0Jgt2uEx0PHdIkmJwhEoRvGzsRJwmWl01Eyqe+cMUjz9z90ndmvgfdEuIn9Sxb6/n6qONw/IefvzWBex1dKAIpVZl1q/Y7TuebFZoT+SFNxyXVXeYWssyNxjEyH327DFZN1LzG96kbZwZHbUn5O2vQQ4KDN/o=
  creationTimestamp: "2026-12-31T15:28:47Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: moved
    nave.dev/revision: 1-9nhdw
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:47Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-moved-c4ff54b398-0
  uid: 028535d4-b149-4a84-8a47-c8810265aa9f
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: moved-c4ff54b398-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPwYrbMBiE732MOUuQOHas6NZuG2hhL82yu1B6+C3/cdXYkpAUb0PIuxd5s9cZ5uObK44+TpSh1wJn20OjInXsKt5J2qwrWVO7lqquG9mwUarqVptG1RCIPNtkvYNGLU3Ytn8hwC5Hywn61xUzx3s/ryFwsq7QH7w72uGRwoJI/hwNQ8Ms8UQhQcDRxCnQUow2dd7dQ2iE6CefuceHbtP2tO1WW1l1qpX1atdJajold1yt1E6Zum83EPDRDrbImMj0vneU7czQOZ5ZIOVImYcLNA4cZ44H2/PnEMYLBCZyNHCExpuPJ0kDu1yg7iuPnIvXgY4MgeBHaxbGc1WH9EiHt5dniPIvl43G/uXHt6cv26fh9fsrBDpKPFpXEPuflxTUv/Swl8WY+t5m612CvsL8YXPi/l32dvt9+/Q/AAD//znP2s26AQAA
    nave.dev/work-copy: promoted-a97f048565-0/167ce8d7-5794-4d97-b371-ae23fe2dc87e/3
      iiGh+cUPXLMQkCgT4u+GLzp4n54Qabp06TJmz5TIVY5jx0diX2DOPlQC8BBcB5nsU2Ipglz1k7y1GEHpvXDwLE5pXRufwPPWTx+EOwZ5uldIPft1mxr1r4clBHQeguaCLTLjjJyIKrvR+xpZi2SBMxmvDbVjcc9wZtamoiRtaljJUBZnJsu/L4X/xIthTwPaQpj1FM6F1V49LBgBN+Z3bxLgmezSFzmCrvIZGOOgpg/1h7dWmXQr3frJ0XmJ5gn5Fa+e1LGw2jEFs0F5a/3IZiA9yQXxhfvXUPfBnoBNMxlGzRNItbHgT+jstipXaZtOYrxa2L3Nazwg4C5dDu0GQ9R4qb7yu7D8BUc41Xo+0PtWnpifF5fXn1KAcbue1zBgVJUjypNhwgYy/kZHeCHseLG0TfMmK9xmpaDRmFT42ofKsrYIy65805sY1zvmts/yDe5lXe7xd1jzqN45DQV26sXGhIZMf6+4SYUCXrPGVCS5yIzfja3kmExhyFUHmCG+PI1HHxJLvxO1WR7AidCKsIk8FcISlEWETweQ6YmorPOZG4/CDzvoYZqJ1LLEzDIqO4KAELKxfgDfTAS7AQMoNMN8p+/dKOHVw1Tno6CcptNenOw6WBelPwZzuH2QULafKnXi5QJApvJWzpRWJZSTd0sh95qZ5K0MXk7wfuwYzc9wKOmOfKyWrT02U7UzliwULE1eh/smBzZkRd0WoXEH/E2IXHPE7U1ntyBoYaOwD310a9MjxTTdsyiCZ4xRkX9i2ykKMoTM0rPQNOY0FfuG5n4a7tlJiQ==
  creationTimestamp: "2026-12-31T15:28:37Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: promoted
    nave.dev/revision: 4-cp67j
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:57Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-promoted-a97f048565-0
  uid: 2a8fb2e9-a312-4a71-8445-5ec882b03584
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: promoted-a97f048565-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/zSPwYrbMBiE732MOUsQJ7LX0a1sKaEQejBsoaWU39IvrxJHciTFyxLy7sXu9jrDfHxzh4vpQgW6Erh5Cw23q+umZSUrq3qpnGlk77ZGml1dt2z3ztEGAolnn30M0KjkqeyvBgIcSvKcoX/dMXP66OcKAmcfFvpzDM4PR5pWRI63ZBgaZo0vNGUIBLpwnmgtRp/7GD5CaORXSpYt/ts+tU2vqK6kNWor1c7tZdvyTrb7VjWbmjaqeoJATH7wi4tJTGXdByp+ZuiSbiyQS6LCwzs0Ok4zp85b/jxN4zsELhRo4ASNt5jOkgYOZYGGLzxyWbQ6cgyBKY7erIyXrZrykbq3Hy8Qy72ybDS6U56v7eH8/c/hKwR6yjz6sCCeA307XY8/m9v1AAGy1hcfQ4a+w7yyObP9J/t4/H58+hsAAP//jCmKxrkBAAA=
    nave.dev/work-copy: sharded-4a3e3c2492-0/0e0c1377-c5a9-4fec-bb12-cd653134c370/1
      BlOfbdJehI9fDq5G0sAmvrho0qazGQbwnNMwJCqt726NMDuOi8Xd6wXHb0GnWI1doTBI750fAForEUnYq9ed8GuY2VWfL4G8UKOF0RXMqBHg6cFecXT3fbGZ1DLzTZbUgh4Eclq3fGGwjjg+yGo6MR/kS9A5l4MOa/1eLQ3NfHd9wu3JtyCA+j/0VaEJSlzjsNIp4Szuf8JoIEqlUagudVzafgRLyFcctckiS/8jwGcw+oFCrj+WrR08Hm00DZQRexwR6Z/mjm+f2UL8ahPSVSh/1U0zGGipLxLlFgI6KVslQz9rLo+7KcZFNnrwIdwofnH9Ia0zg/uQbsUAyT2km47YDO+4hq7h4zx8njyhE0+fp2DX6txjVmCfUSU9TpSnOeMv/uUMEq1Dio1EVZ0IeYr+GYpwKl2/wKxlrnGCEgG/IpP3KnaVVJElpmyayzieu3UVkSNQsEkaB8LoNDaJ6uJU7KdZq2Jk2RrmxbLxWc9aXT2dqCVcRlANLaZvP7OVysWQmmBRs1vYXCOVcpj+PaNqUSgseCMDi7h+bhRgvTiKeL1QjCbNF37ITcIZeQgQfPOST88p9R9WMVU2R7VOoB9ZLEJbmCdctLa6mBPkmZweFGKG46/DB+spm421YsQIUTDdl7lFh/6XgL1bYH6axNWWHkFNtQ+3j0tV1GqM036JhgD4euM2d+yieZAuhMqlZbeID1x3q5Z+btx+HYoH6OYxTM27i2hQSZnKBx024iLij1bYuKX1IGuDM+XiHXsbGfc7Fy+hEjZq
  creationTimestamp: "2026-12-31T15:28:35Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: sharded
    nave.dev/revision: 1-jt9qc
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{},"f:nave.dev/work-copy":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-sharded-4a3e3c2492-0
  uid: f35568e4-1d4b-4fc6-bf2c-c3558ed9ffa0
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: sharded-4a3e3c2492-0
---
apiVersion: work.open-cluster-management.io/v1
kind: AppliedManifestWork
metadata:
  annotations:
    nave.dev/inventory: H4sIAAAAAAAA/8zSUU/bMBAH8Pd9jHuOpdhx0iZvjLIy2u6BAp06TehsXzKvaZLZbllBfPcphSEqTUJM2sTrWffX/37yHZStW2OAgkewsQYKMKrkZSpyNiyzkklZaqa41qzMZJbJOJdJLCECR1vrbdtAAZx9r3WnIAJqgrPkofhyB1tyj+9bDhGsbNOnH7dNaasZdvsI326cJihA78dr7DxE0OCafIf7h9p61TaPQyigXdsQyMDvtrkRWAqTMJkJziQ3yDAeZCxNOZohH+SZ0hBB62xl+y7aET7sNxjslqAIbkMR+OAwULWDAubktuTm1tBR19U7iGCNDVbkoICb1q0YVtSEPrQZUU2hrzUh6i/q2trqPmP54TIdC79x4ecMov680O8UsFn485j4pXBTCxEo9FTbZn8pP9l2Z4Px9vP5BCJAY2ywbeOhuAP9jfSKzEPZ+/voX+n60Dp6sh0mmmdDIVks9IBJmSRsqFLFypgLrvIkHXD6D7ZzLOm57fxKyM7PcH6zuDqwXa3wyP84a1f1p/rQNtvM/KlYLqedGv2t7Zy0o3AI6/ez16kqoRLMYsVkPsyZlDxjeVwiy0nqGMtUGoFvSTW7Pj5KxeUZXQ+uD1Vn+cepvb1avN9NT19WrVy76aAA7Pbf8M/II+rqdrd+aPsM2jzNX4dt0lTJOM6YzJVhUmPJMNEp4yTTQap0iijeEvYJwy5j89nkdrg+xB5dXCzcuBpPJsvqBeyv9+9+BQAA//8hLhJQ2AUAAA==
  creationTimestamp: "2026-12-31T15:28:36Z"
  finalizers:
  - cluster.open-cluster-management.io/applied-manifest-work-cleanup
  generation: 1
  labels:
    nave.dev/placement: stores
    nave.dev/revision: 1-jlcpb
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/inventory":{}},"f:finalizers":{".":{},"v:\"cluster.open-cluster-management.io/applied-manifest-work-cleanup\"":{}},"f:labels":{".":{},"f:nave.dev/placement":{},"f:nave.dev/revision":{}}},"f:spec":{".":{},"f:agentID":{},"f:hubHash":{},"f:manifestWorkName":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:39Z"
  name: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714-stores-a2d2fe8104-0
  uid: dbf1f529-8f6f-44fc-b1cc-f64664094304
spec:
  agentID: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  hubHash: c997f1b542cfa5b23460f22ab0824c183fcdbd6b6497aeed84742ebaf6083714
  manifestWorkName: stores-a2d2fe8104-0
---
apiVersion: cluster.open-cluster-management.io/v1alpha1
kind: ClusterClaim
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  generation: 1
  managedFields:
  - apiVersion: cluster.open-cluster-management.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{".":{},"f:value":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: zone
  uid: 5b95611e-e407-4932-87c6-ff59c3e51c16
spec:
  value: a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: api/site
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:38Z"
  name: site
  namespace: api
  uid: ac9ef49a-5644-4f51-8493-dc4e203666f2
---
apiVersion: v1
data:
  theirs: kept
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:theirs":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: adopted
  namespace: default
  uid: f055b15d-dfb0-41f8-b6ca-50795154967c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: approval
  creationTimestamp: "2026-12-31T15:28:45Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:45Z"
  name: approval
  namespace: default
  uid: 70c7f6b0-f4d5-4434-b3bd-9379af27baa9
---
apiVersion: v1
data:
  checksum: b1c558c93bb9333bf4e0e42044347df012a0abd8d6e8ba9685319115ce75fc23
  found: Namespace
  number: "2"
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: charted
    nave.dev/sensitive: '["/data/checksum"]'
  creationTimestamp: "2026-12-31T15:29:29Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:checksum":{},"f:found":{},"f:number":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{},"f:nave.dev/sensitive":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:31Z"
  name: charted
  namespace: default
  uid: ff7967e5-10c4-4539-8d0b-c68ea3b65d8d
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    helm.sh/hook: pre-install,pre-upgrade,post-rollback
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T15:29:31Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:31Z"
  name: charted-hook
  namespace: default
  uid: 098c6e9a-885c-498a-8803-457b64d98ba4
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: checked
  creationTimestamp: "2026-12-31T15:29:24Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:24Z"
  name: checked
  namespace: default
  uid: 1daf4191-76e6-4652-9674-cc22ccb907f3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:ownerReferences":{".":{},"k:{\"uid\":\"other\"}":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: co-owned
  namespace: default
  ownerReferences:
  - apiVersion: example.com/v1
    kind: Operator
    name: other
    uid: other
  uid: e849a978-f398-493e-9c83-4b7804468626
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: copied
  creationTimestamp: "2026-12-31T15:29:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:23Z"
  name: copied
  namespace: default
  uid: 89832cb1-59ba-406c-b029-b2b5aa1ebbb3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: create-only
  namespace: default
  uid: fde7c4a7-aa24-4bb6-8517-4b34326ab2ad
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: drifted
  namespace: default
  uid: bdfa6a4f-8a50-42ab-bbf1-175475b52add
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: failing
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:59Z"
  name: failing
  namespace: default
  uid: a7d10072-17c1-497d-a308-60f153ab11c9
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/newer-fields: future
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/newer-fields":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:35Z"
  name: giving
  namespace: default
  uid: 4f7e1b47-1300-4253-9d54-d760a924bfd2
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:47Z"
  name: halted
  namespace: default
  uid: 56b34a7f-eef6-49a9-a13e-9d034baabb3e
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/hold: debugging
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/hold":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: held
  namespace: default
  uid: 403d6c1a-a3d9-4770-8bd5-c5a7fc3761ed
---
apiVersion: v1
data:
  version: local
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: touched
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:41Z"
  name: ignored
  namespace: default
  uid: 6841ef4a-c864-4b35-9ee9-ed852cc4d372
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  name: kept
  namespace: default
  uid: 9017dc62-6272-41bd-bfc0-9b63ae1467be
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:12Z"
  name: large-0
  namespace: default
  uid: a3f7fbdc-9c2f-4841-9c30-4c43b6f5d3fe
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:12Z"
  name: large-1
  namespace: default
  uid: c5354a64-a371-4a76-b5b8-098c8d547e69
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:12Z"
  name: large-10
  namespace: default
  uid: 4face507-9d34-425a-9f04-b516ab7be3d2
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:12Z"
  name: large-11
  namespace: default
  uid: 3f5fec4d-77d8-4faf-ac5d-f081760efb8e
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:13Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:13Z"
  name: large-12
  namespace: default
  uid: 88fbf4f0-9bd3-40e9-9ba8-c334bb8816cc
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:14Z"
  name: large-13
  namespace: default
  uid: 53208a58-9cf6-41aa-8b0d-fe43dbbe2d4e
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:14Z"
  name: large-2
  namespace: default
  uid: 209659f3-0ab5-48bf-a29e-5cd15f8bda37
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:14Z"
  name: large-3
  namespace: default
  uid: d0f26a2b-f06d-469d-a475-0c545677aecb
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:14Z"
  name: large-4
  namespace: default
  uid: 012ad12c-85ba-424e-8563-1f6d748b1a8b
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:14Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:14Z"
  name: large-5
  namespace: default
  uid: b8f7bdb9-14b8-491c-9095-4885de8baac9
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:15Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:14Z"
  name: large-6
  namespace: default
  uid: 78f06a26-197b-445a-b9f3-5222a4f143df
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:15Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:15Z"
  name: large-7
  namespace: default
  uid: b3968c19-fea2-44fe-b22e-4f4d98a9be16
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:15Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:15Z"
  name: large-8
  namespace: default
  uid: 34f51d81-c9db-4f00-a170-ff0582cc5abf
---
apiVersion: v1
data:
  filler: $(filler)
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: large
  creationTimestamp: "2026-12-31T15:29:12Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:filler":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:12Z"
  name: large-9
  namespace: default
  uid: 632df3f1-52ff-4d26-9f48-6abee884c631
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: leaving
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:36Z"
  name: leaving
  namespace: default
  uid: 26797b60-3443-4cc7-9b2f-89a325c7f4bf
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:35Z"
  name: merge
  namespace: default
  uid: b8180249-0e98-4cec-8e84-8d201fcdf952
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: giving
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:35Z"
  name: moving
  namespace: default
  uid: dcb528ed-37ed-4e20-a0e9-3a59fe80f34b
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:25Z"
  name: paused
  namespace: default
  uid: 582018cc-5ae8-4c6c-9e49-f3097608f235
---
apiVersion: v1
data:
  theirs: "1"
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    open-cluster-management.io/config-spec-hash: 6fd917f62946b12ac0125abb854c1e5b
  creationTimestamp: "2026-12-31T15:28:33Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:theirs":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:open-cluster-management.io/config-spec-hash":{}},"f:labels":{"f:nave.dev/managed":{}},"f:ownerReferences":{"k:{\"uid\":\"3aec06d0-248c-4a34-bf2a-5602aefd8317\"}":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:33Z"
  name: plain-hashed
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 3aec06d0-248c-4a34-bf2a-5602aefd8317
  uid: 705720f5-1fe7-4737-bbd6-84125a3a654a
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:31Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"3aec06d0-248c-4a34-bf2a-5602aefd8317\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:31Z"
  name: plain-update
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-plain
    uid: 3aec06d0-248c-4a34-bf2a-5602aefd8317
  uid: b54fed5c-c576-461e-a48c-942a1dfe8634
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T15:28:53Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:56Z"
  name: promoted
  namespace: default
  uid: 9512fe3c-e249-4f99-8a99-a531330af390
---
apiVersion: v1
data:
  version: "2"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: pushed
  creationTimestamp: "2026-12-31T15:29:17Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:20Z"
  name: pushed
  namespace: default
  uid: dd36898f-2638-47d5-b02f-c5644554ea91
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: refused
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:25Z"
  name: refused
  namespace: default
  uid: 639840fc-fb3c-4d90-bdad-924b33919496
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/released: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{"f:nave.dev/released":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:40Z"
  name: released
  namespace: default
  uid: b51b6563-d6ba-4a18-be46-bb60d2a93627
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: report-only
  namespace: default
  uid: 2fc2a224-7a8e-4c54-8c19-a97406da8eff
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: rolled-back
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:48Z"
  name: rolled-back
  namespace: default
  uid: 0dde9bb7-89e7-4e68-8000-ed3c754d0681
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  name: server-side-apply
  namespace: default
  uid: 72756d55-10ca-40ee-96a9-4e51a4c1fc8e
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:35Z"
  name: sharded
  namespace: default
  uid: daf326e2-e8d3-4f7b-a10f-e577390ff013
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies,touched
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: shared
  namespace: default
  uid: aa8f4a3d-067b-42fe-a4e3-0df32a0f0a1c
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shrinking
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:37Z"
  name: shrinking
  namespace: default
  uid: 04a50905-85df-4112-b6aa-bb1b057153a1
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: silent
  creationTimestamp: "2026-12-31T15:28:26Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:26Z"
  name: silent
  namespace: default
  uid: 41060ae1-4358-4c07-b58a-1f45de52b5ce
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: soaking
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:35Z"
  name: soaking
  namespace: default
  uid: 9ff046bc-2226-4ac9-9a81-5f6d9b445f9e
---
apiVersion: v1
data:
  version: berlin
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:37Z"
  name: store
  namespace: default
  uid: 1c2f36c1-fd6e-491f-baed-d0aeb8d97aef
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:31Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/managed":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"9ac11546-f847-4dc2-9090-eb24ba5a7894\"}":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:31Z"
  name: stranded
  namespace: default
  ownerReferences:
  - apiVersion: work.open-cluster-management.io/v1
    kind: AppliedManifestWork
    name: 013157b1ff124444dec98dd9187b63dd223fb25336f2fcde061213dd13ea4ea0-stranded
    uid: 9ac11546-f847-4dc2-9090-eb24ba5a7894
  uid: 10e99c70-4926-43c8-a8fe-7e3e1f684789
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: taken-over
  namespace: default
  uid: c9ebcc75-9f40-48b8-98fa-26a7f0287cab
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: taking
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:35Z"
  name: taking
  namespace: default
  uid: e76043b5-0220-4ccd-a8a2-2a67977cb8e3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{"version":"1"},"kind":"ConfigMap","metadata":{"name":"three-way-merge","namespace":"default"}}
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: three-way-merge
  namespace: default
  uid: 722f67ed-996a-45b7-91db-9bc29585a642
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  name: update
  namespace: default
  uid: 4f46de64-c8d1-48c0-9a80-9c70b7588939
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/content: 59b000ae8e884a93
    nave.dev/placements: halted
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:36Z"
  name: halted
  namespace: lisbon
  uid: 2430217b-80d6-40bc-b005-bb371e0da0ed
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: moved
  creationTimestamp: "2026-12-31T15:28:47Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:47Z"
  name: moved
  namespace: lisbon
  uid: dfcdb3da-ac6a-41c3-af87-cce497d92823
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:36Z"
  name: omitted
  namespace: lisbon
  uid: 9d2af2d3-4621-41da-a076-551ad81796bc
---
apiVersion: v1
data:
  version: "3"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: promoted
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:57Z"
  name: promoted
  namespace: lisbon
  uid: 57da6b06-2b87-409b-a5b8-9e20898c4d73
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: sharded
  creationTimestamp: "2026-12-31T15:28:35Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:35Z"
  name: sharded
  namespace: lisbon
  uid: 786b4a51-dc42-43f9-88e3-8984605a0417
---
apiVersion: v1
data:
  version: lisbon
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:36Z"
  name: store
  namespace: lisbon
  uid: 83c16824-02c7-4433-8b5b-f0121b93571e
---
apiVersion: v1
data:
  cluster: oslo
  fingerprint: nave-ttokid66c5jhupuqxuy5pu4u
  hub: https://oslo.hub.invalid
  message: 'NamespaceTaken: the hub has a namespace oslo that is not labelled open-cluster-management.io/cluster-name=oslo'
  pruned: ""
  request: oslo-nave-ttokid66c5jhupuqxuy5pu4u
  state: Refused
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:23Z"
  name: nave-membership
  namespace: nave-oslo
  uid: d8db2f21-6b7e-4437-8bd7-001f813331ee
---
apiVersion: v1
data:
  cluster: berlin
  fingerprint: nave-53jaq2a2aisg3k72ksfcfonm
  hub: https://berlin.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:24Z"
  name: nave-membership
  namespace: nave-system
  uid: 4590b62d-a407-45db-8a92-712c518d8b54
---
apiVersion: v1
data:
  cluster: tokyo
  fingerprint: nave-qhm6y4an7ldw762dlnu5seex
  hub: https://tokyo.hub.invalid
  message: ""
  pruned: ""
  request: ""
  state: Joined
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:cluster":{},"f:fingerprint":{},"f:hub":{},"f:message":{},"f:pruned":{},"f:request":{},"f:state":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: nave-membership
  namespace: nave-tokyo
  uid: 480584c0-7900-4859-924b-988e1d73ad01
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:38Z"
  name: settings
  namespace: shop
  uid: 1a9e47a4-e485-4156-ab02-f36c255417dd
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: copied
  creationTimestamp: "2026-12-31T15:29:23Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:23Z"
  name: copied
  namespace: web
  uid: 00598b5d-c1c3-4627-9d9b-190ecd977ae3
---
apiVersion: v1
data:
  version: "1"
kind: ConfigMap
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T15:28:39Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  name: site
  namespace: web
  uid: 3f2a0aec-fbea-442a-9c00-3f3ae30a15d2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T15:29:29Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:31Z"
  name: charted
  namespace: default
  uid: 7bba47f4-6128-4be4-9643-be8fcd325a8c
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: charted
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: charted
    spec:
      containers:
      - image: app:2
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:37Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:39Z"
  name: store
  namespace: default
  uid: f22a4734-8679-4a8a-a162-c4cf5cf487cc
spec:
  minReadySeconds: 5
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: store
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - image: mirror.example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"three-way-merge","namespace":"default"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"three-way-merge"}},"template":{"metadata":{"labels":{"app":"three-way-merge"}},"spec":{"containers":[{"image":"example.com/app:1","name":"main"}]}}}}
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:35Z"
  name: three-way-merge
  namespace: default
  uid: fbe159c2-ccdb-4a9e-b9a5-3d0cf6d1b705
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: three-way-merge
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: three-way-merge
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{".":{},"f:nave.dev/placements":{}},"f:labels":{".":{},"f:nave.dev/managed":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}
    manager: work-agent
    operation: Update
    time: "2026-12-31T15:28:34Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:35Z"
  name: update
  namespace: default
  uid: f8675350-280c-4572-8b59-2244d55e1f31
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: update
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: update
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/content: 0f769dea859a3354
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:37Z"
  generation: 2
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/content":{},"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:39Z"
  name: store
  namespace: lisbon
  uid: d55b4006-49bd-4caf-a3c5-1e4575bc5aa2
spec:
  minReadySeconds: 5
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: store
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - image: mirror.example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T15:28:38Z"
  generation: 4
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:nave.dev/restarted":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:44Z"
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}}
    manager: stored.test
    operation: Update
    subresource: status
    time: "2026-12-31T15:28:44Z"
  name: shop
  namespace: shop
  uid: c849b380-8711-41d5-9f3e-8d88b98a93b1
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: shop
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      annotations:
        nave.dev/restarted: 31b665975fa7e851
      labels:
        app: shop
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: password
        - configMapRef:
            name: settings
        image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: null
    lastUpdateTime: null
    status: "True"
    type: Available
  - lastTransitionTime: null
    lastUpdateTime: null
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 4
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    nave.dev/placements: policies
  creationTimestamp: "2026-12-31T15:28:34Z"
  generation: 1
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:34Z"
  name: running-1859508b0a
  namespace: default
  uid: fe679f74-9493-4ab1-8dce-188b81efba8d
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: fe679f74-9493-4ab1-8dce-188b81efba8d
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: fe679f74-9493-4ab1-8dce-188b81efba8d
        batch.kubernetes.io/job-name: running-1859508b0a
        controller-uid: fe679f74-9493-4ab1-8dce-188b81efba8d
        job-name: running-1859508b0a
    spec:
      containers:
      - image: example.com/app:1
        imagePullPolicy: IfNotPresent
        name: main
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:24Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: work-agent-lock
  namespace: nave-lisbon
  uid: 97e097a5-fa80-4126-89e3-8e57bf8a4f91
spec:
  acquireTime: "2026-12-31T15:29:42.492478Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T15:29:42.492478Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-member-agent
  namespace: nave-oslo
  uid: 75b94714-b688-4bb3-b090-29aef73b3fb5
spec:
  acquireTime: "2026-12-31T15:29:42.547876Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T15:29:42.547876Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:29:42Z"
  name: nave-member-agent
  namespace: nave-system
  uid: 66e81ce8-6c46-48a6-91bb-2381e8ec8aa2
spec:
  acquireTime: "2026-12-31T15:29:42.414441Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 2
  renewTime: "2026-12-31T15:29:42.414441Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  managedFields:
  - apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:spec":{"f:acquireTime":{},"f:holderIdentity":{},"f:leaseDurationSeconds":{},"f:leaseTransitions":{},"f:renewTime":{}}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:27Z"
  name: nave-member-agent
  namespace: nave-tokyo
  uid: 3ce8b682-ec68-44e2-b71e-ceaeed9aa944
spec:
  acquireTime: "2026-12-31T15:28:27.176184Z"
  holderIdentity: ""
  leaseDurationSeconds: 1
  leaseTransitions: 0
  renewTime: "2026-12-31T15:28:27.176184Z"
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    kubernetes.io/metadata.name: api
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:37Z"
  name: api
  uid: af33498c-f5ac-461c-be66-bbc444030f8d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:00Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: kube-apiserver
    operation: Update
    time: "2026-12-31T15:28:00Z"
  name: kube-system
  uid: 8aa02dc6-bbd7-4509-9f01-482e86d18823
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    kubernetes.io/metadata.name: lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: lisbon
  uid: 358869c4-afab-4426-bc29-f774d65fb187
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    kubernetes.io/metadata.name: nave-lisbon
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: nave-lisbon
  uid: 7fe4c36a-5423-4e64-bae4-0d150077915f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    kubernetes.io/metadata.name: nave-oslo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: nave-oslo
  uid: 565cbf88-caa9-40b3-b907-71903d65d4d0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-31T15:28:15Z"
  labels:
    kubernetes.io/metadata.name: nave-tokyo
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}
    manager: stored.test
    operation: Update
    time: "2026-12-31T15:28:15Z"
  name: nave-tokyo
  uid: 53102804-afba-40e2-a21f-99c94da1597d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    kubernetes.io/metadata.name: shop
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:38Z"
  name: shop
  uid: c3a2ca32-37c1-4b0e-acc5-8f67327ea23b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    kubernetes.io/metadata.name: web
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:37Z"
  name: web
  uid: 42917c6a-78c6-41c5-b341-c44167d53c96
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    nave.dev/placements: tenants
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:37Z"
  name: deployer
  namespace: api
  uid: f65d01cf-d394-470f-ad4c-1551236b1f49
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: edit
subjects:
- kind: ServiceAccount
  name: deployer
  namespace: api
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  annotations:
    nave.dev/placements: executor-site-45a47d1239e789d583cb00be
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:roleRef":{},"f:subjects":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:38Z"
  name: nave:site-45a47d1239e789d583cb00be
  namespace: web
  uid: cad6f435-0310-432b-a2b5-800e1e6df4ab
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: edit
subjects:
- kind: ServiceAccount
  name: web
  namespace: nave-tenants
---
apiVersion: v1
data:
  password: WGpmelhKWHZjblRnc1VrWQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: charted
  creationTimestamp: "2026-12-31T15:29:29Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:29Z"
  name: charted
  namespace: default
  uid: 9a478c1f-c380-4246-a406-cfc6f0f627a4
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: paused
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:25Z"
  name: paused
  namespace: default
  uid: d9f2d4e5-b2d2-4883-855d-5d296f953dda
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:37Z"
  name: store
  namespace: default
  uid: dd6837bf-98f1-4b8b-b26e-0885d5c0815d
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: stores
  creationTimestamp: "2026-12-31T15:28:36Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:36Z"
  name: store
  namespace: lisbon
  uid: b2b3a60b-4989-4416-90fa-9e4c0af54d2a
type: Opaque
---
apiVersion: v1
data:
  key: Q1dHSlNSRDZOWldFWVNXQjRLMlRLTFBZUlc=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:24Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:24Z"
  name: nave-member-digest
  namespace: nave-lisbon
  uid: e1ff7817-16b3-4570-b6c0-7b3cc37dfce9
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/9xWXW/buBJ9v79Cly+KeyVF8ldkAUFw0Y97F9tuu3XQBZr6YSSOHDaUyCUpN1nX/31BylJsN23T3bYo9sWwKGrmnDNnhlyTCg1QMECyNamhQpIRbYRCHcKQDktMk3gcxiRwL7WEwu7gTOeiJgFpGCUZQRzmJ9NZHpazWRyOMR+GKeAojEfldJxOx1COpyQgCrVoVIGvUGkmapKRaWojL7FGBcYtDQNSKHQP56xCbaCSJCPDeDgNk2E4Ss6TSTZMs9H0NQkIhxy5bqGvMKK4OpYcCqywNj0Rh337VuGKbXMn4VteyJxsAgJ1LYzLuR+ruMTiSjcVyQgdx/FkOhslJ+kkHZf5ZBwPx5MTmEyS4Wg0o7tJKHK2QoX0TuCTKE0nk+T17hc96HCvBLtbNFpGSZ5Mh0mez2g5pJSmeVqkaQzxjALkSRrvfvFOMWOwvhPELBqNRtPx7LWlX7IaOPsDlSbZBSl4ow2qSEisw+1DWEENS4cwYuK4gpqVqE34TqirsOAIdSPJYhMQLbGwEtoXXAC1/7vdNvqagGS39V8lJCCd+1b9cmJRXbHaCvhQ1CVbPgNJgj2vfqxmog4pcjRWxZ8R5Z6GRoHB5Q3JyBzVCtWcUfyvlPzGJtxKLyorG73b8ZtNcD8K3f6vwmMOJX4xD2ehv8ni2a+npzsc5lgoND8CgYCYG2kXnkv4vUHyASGQUh87Vlvsj1ByceMGw/3wF6I27RiJy5PpjCKkkxmMRpPxLpNvzLLrp4rVLxHozRwLUVNNsokdp5KzAjTJkoBo5FgYodqGM8Xl0340gpR9no1VDivJwSLen/78o190KKwkwOp2UKwJq2Bp4VZMKaEivIZKcowKUR2DlFlCepIVsJpsFpvNZmOnRKvYc9mO/DWRSkhYuhq8EJwVrWKWEFshv3mu5CXY00Yfrjm0wv1l9fJlw7FFtlSisRR2Dh2SWfglW1YgNblnty8s+25+tR3cJuii/kSxNqxk6ITv0lrz7aemvft2cn+69I2kYHDee2jdWf7QS1aX/ZVsTUrhEhvVoB3wyOkzN8IVydxwDmFpzW35WUcxq/2tfv0Sycj/Ebi5tGm2+R8+fkoCUiB/fC0Vat12zgUR+VssTNRZKjrb6ayLM/+wsfxFJNQr4A0e+f7AOz31/MNG80nQRT3TBkyjozORO7b0f/2loQ8TD7w3TRyP8NQ7xHJ7xXBbhtP21zuM3vXUbszTPpztgzv2JINPB20rSV9+i9iwAsYh5/gXo5OFnYZat51M+ofb2pLMGrnhxjvz/MvWDL6XeX4tjLd99m7Q+G4I7zrnF2GeAOOuuz7jnX8ffQP37Ct39H2d1Atxq/bFYhDhNdNGHxWBV0RWE4f8hRJLp0a9PADtigZ6B1rHtvvmEQLlrMbH1wUiReoP3tSDLy4raM+Ws3TlstX9QK2P8CkZN6gsn0vQR0W0zXPg2qMtWVZ7F37rCT/w/LkBvv37CJcKLPzFoQAtAMf5XDXoe+/f31e7nU+fANfoDwZRBbJVv0f6H+/CCbAlvxhcxAuyWQSkRKQ5FFfzQoHE89bBLwTnzumfPgI+f/I8OJj8D77r0P963LS7FP4jiN3z3P4BCf5mr3zuvvKvPwMAAP//SG+cMtMPAAA=
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/ee2b769b-f990-4eb2-8ae3-03f64864af46/2
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/copy-for: 9ed024b77848b94844deaa2e4ee4d51d
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  name: nave-work-f12f361f966afd9580d98df63cde5d42
  namespace: nave-lisbon
  uid: a2afa856-bacc-4738-a753-3aafd4d7cb0a
type: nave.dev/work.v1
---
apiVersion: v1
data:
  next.identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9vc2xvLmh1Yi5pbnZhbGlkIiwiY2EiOiItLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUJmekNDQVNhZ0F3SUJBZ0lVRVJWS2N1RFFxdlV4MkZMUjh2Nyt6TmdEckpZd0NnWUlLb1pJemowRUF3SXdcbkhURWJNQmtHQTFVRUF4TVNkR2h5YjNkaGQyRjVJSFJsYzNRZ2FIVmlNQ0FYRFRjd01ERXdNVEF3TURBd01Gb1lcbkR6SXhNall4TWpNeE1UVXlOelV5V2pBZE1Sc3dHUVlEVlFRREV4SjBhSEp2ZDJGM1lYa2dkR1Z6ZENCb2RXSXdcbldUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSMitIVXYzQmFYanZnZGoxamFNeHRvdkY0RUlHaGhcbk9Vbm1LOFREd1B4WDRhaEs5L2VKNU5ja1phTm9SRTF3YmNMWDZYNC81eXhtdGg1cHpraHN4YlNSbzBJd1FEQU9cbkJnTlZIUThCQWY4RUJBTUNBZ1F3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFkQmdOVkhRNEVGZ1FVT09oRnNnL2JcbjJYZGxCNG15ZThZNzYwWjBYdFV3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnTmw4TEF0Yk44THFMTlUrd0tWUXlcbmdvZ3dkQkhqVUl5UzVTdkJscExlbHpFQ0lHc0ZyTG9FVG9Jb01mSXB2eEVzY3pBbEJoMmZkZkEzbzFmelU2bE9cbkdnTStcbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsInNlcnZlck5hbWUiOiJsb2NhbGhvc3QifSwiY2x1c3RlciI6Im9zbG8iLCJjbHVzdGVyVUlEIjoiOGFhMDJkYzYtYmJkNy00NTA5LTlmMDEtNDgyZTg2ZDE4ODIzIiwiaWQiOiJuYXZlLXR0b2tpZDY2YzVqaHVwdXF4dXk1cHU0dSIsImlzVG9rZW4iOnRydWV9
  next.tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUt0ZzZXUEVVQmpmOSsxdXVWa3krZU1CNlhNNFNoVnM5YUlWejUwOVR0QzlvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNThsc3VBcHU1a1JCNDQ5aU1XL3dTdittd1EyVkJCeERsWGZCV01seUg3NVdYcjM2eHVRcgp6RTF4TWRPbzdmTnZGa2ZRMnVoUmQwRTVRallpczBLQXl3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:next.identity.json":{},"f:next.tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:22Z"
  name: nave-hub-credentials
  namespace: nave-oslo
  uid: 146db82e-e8b7-4a5e-8886-40cd867a177e
type: Opaque
---
apiVersion: v1
data:
  key: WFVDREJQUDNaSUxaNFFRQkNUWlFWNk5DRVo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:22Z"
  name: nave-member-digest
  namespace: nave-oslo
  uid: e2a756e0-ae9e-4bf3-9617-7b38dad69fe3
type: Opaque
---
apiVersion: v1
data:
  254a5b8e42982f1e.x25519: 8GRPUG2aEw/TIbCQrmK89zk1aXYIZjp9m3QcOuGsKk8=
  current: MjU0YTViOGU0Mjk4MmYxZQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:254a5b8e42982f1e.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:23Z"
  name: nave-sealing-keys
  namespace: nave-oslo
  uid: dc3149c1-b8fe-49ca-b7f7-07834ce8cdc3
type: Opaque
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly9iZXJsaW4uaHViLmludmFsaWQiLCJjYSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQmZ6Q0NBU2FnQXdJQkFnSVVFUlZLY3VEUXF2VXgyRkxSOHY3K3pOZ0RySll3Q2dZSUtvWkl6ajBFQXdJd1xuSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWVxuRHpJeE1qWXhNak14TVRVeU56VXlXakFkTVJzd0dRWURWUVFERXhKMGFISnZkMkYzWVhrZ2RHVnpkQ0JvZFdJd1xuV1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVIyK0hVdjNCYVhqdmdkajFqYU14dG92RjRFSUdoaFxuT1VubUs4VER3UHhYNGFoSzkvZUo1TmNrWmFOb1JFMXdiY0xYNlg0LzV5eG10aDVwemtoc3hiU1JvMEl3UURBT1xuQmdOVkhROEJBZjhFQkFNQ0FnUXdEd1lEVlIwVEFRSC9CQVV3QXdFQi96QWRCZ05WSFE0RUZnUVVPT2hGc2cvYlxuMlhkbEI0bXllOFk3NjBaMFh0VXdDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdObDhMQXRiTjhMcUxOVSt3S1ZReVxuZ29nd2RCSGpVSXlTNVN2QmxwTGVsekVDSUdzRnJMb0VUb0lvTWZJcHZ4RXNjekFsQmgyZmRmQTNvMWZ6VTZsT1xuR2dNK1xuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VydmVyTmFtZSI6ImxvY2FsaG9zdCJ9LCJjbHVzdGVyIjoiYmVybGluIiwiY2x1c3RlclVJRCI6IjhhYTAyZGM2LWJiZDctNDUwOS05ZjAxLTQ4MmU4NmQxODgyMyIsImlkIjoibmF2ZS01M2phcTJhMmFpc2czazcya3NmY2Zvbm0iLCJyZW5ldyI6NDA4MTYxMDQ0OCwiZXhwaXJlcyI6NDk1NDQwNDQ3Mn0=
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUNJVENDQWNhZ0F3SUJBZ0lVQS9wZHZVeGlMb0JIQmg0WHhJNW1JM1NKenpFd0NnWUlLb1pJemowRUF3SXcKSFRFYk1Ca0dBMVVFQXhNU2RHaHliM2RoZDJGNUlIUmxjM1FnYUhWaU1DQVhEVGN3TURFd01UQXdNREF3TUZvWQpEekl4TWpZeE1qTXhNVFV5TnpVeVdqQ0J0akZtTUN3R0ExVUVDaE1sYzNsemRHVnRPbTl3Wlc0dFkyeDFjM1JsCmNpMXRZVzVoWjJWdFpXNTBPbUpsY214cGJqQTJCZ05WQkFvVEwzTjVjM1JsYlRwdmNHVnVMV05zZFhOMFpYSXQKYldGdVlXZGxiV1Z1ZERwdFlXNWhaMlZrTFdOc2RYTjBaWEp6TVV3d1NnWURWUVFERTBOemVYTjBaVzA2YjNCbApiaTFqYkhWemRHVnlMVzFoYm1GblpXMWxiblE2WW1WeWJHbHVPbTVoZG1VdE5UTnFZWEV5WVRKaGFYTm5NMnMzCk1tdHpabU5tYjI1dE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTY4RE1ablVTNEZ6RnBzMDQKclBDd2hmbVBlc3VWN29LZzkrZjc4MGNHeFpOci8wZi9MNyt3L0Q2L3NPQmlITTJ6bk5XTFRhc2xuVDRTTXR5cQpLMEFxTzZOSU1FWXdEZ1lEVlIwUEFRSC9CQVFEQWdlQU1CTUdBMVVkSlFRTU1Bb0dDQ3NHQVFVRkJ3TUNNQjhHCkExVWRJd1FZTUJhQUZEam9SYklQMjlsM1pRZUpzbnZHTyt0R2RGN1ZNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUMKSVFEclo4SlExMVlWcmdqYmRpU08yWmJqWmdFMUlSNWRvVmplWGI1cnBjTHFFQUloQVA5OGdKcTVGZFErMmhMeQpDaEdDVmhmOWdScVpCSTZxSnR1REpDaWJ1VGxCCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtKRnE1ZTVkYVpDZThxUFdRMExOUVMvT3BGaXBPdGRVUFZkWkVBQ3cwdTdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNjhETVpuVVM0RnpGcHMwNHJQQ3doZm1QZXN1VjdvS2c5K2Y3ODBjR3haTnIvMGYvTDcrdwovRDYvc09CaUhNMnpuTldMVGFzbG5UNFNNdHlxSzBBcU93PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.crt":{},"f:tls.key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:24Z"
  name: nave-hub-credentials
  namespace: nave-system
  uid: d40d5a63-e7c1-41b3-875c-dd5149a5b1fc
type: Opaque
---
apiVersion: v1
data:
  key: RFVYWVJPNjNWRE1SRlZBSVlEVE5HQ1Q2UUY=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:22Z"
  name: nave-member-digest
  namespace: nave-system
  uid: 8749f2e9-b0e4-462c-a636-9f4cce9c093c
type: Opaque
---
apiVersion: v1
data:
  6852edf40bf0c373.x25519: oGViWZrDdMgn1ai+crnhkkRuByn5hs2ucRU2Ks+yp1k=
  ca647b22f525cd71.x25519: sDortqmUQzP+MIupjaHhzphrFyy1JgTYkHkW/6kiLFo=
  current: Y2E2NDdiMjJmNTI1Y2Q3MQ==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:6852edf40bf0c373.x25519":{},"f:ca647b22f525cd71.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:32Z"
  name: nave-sealing-keys
  namespace: nave-system
  uid: f761143a-b11a-4498-b080-01cb20f280ac
type: Opaque
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4RUW3OqzBJ9Pz9jHj8hMNy1aj94iYkaYxRMjKf2w8A0F4EBYUAxlf9+CpOYZJ/s+nhipnu6V/fq1S8oBU4o4QT1XhAjKaAeyklVAhWxQbrUIpYKooyEs7HMidd6uFAkEUMCqiKKekhxdVlzDSx6puWLmgyK6GLXFT0Zmy62NIMaFAmogDKrCg8eoSijjKEeUjUVCSgABgXh5yssIK+A88GJUig5SfM2g6wYIlZEFTtY7ylWT9G3SEAJcSEp36DXcEWhlvKEeJAC45dCztjfrQXU0XtuLJp72s3Rq4AIYxk/5/weywvBi8sqRT0ky65KZV21ZBlrJrYM3/VNT1exblBXU7WvSSgkUQ0F0J+BXymyaqrK9uuTC2rxGwdfXUpoS7IsXVd9y1cxqJrvq5RqqkUt0zNA8S3d+vriUEScA/sXFK8C8iNGkugERYl6/0VeUpUciqssBya+H8SUMBKcEV5FmZQSFvlQcvGQFbHoJUBYlaPfrwIqc/DaHraGJCO0/f/wbqO/IJJHnwNwwVpjkuQhwUhAccTaztkhKYAOM8ZbMoWfBtV7N74KKHN34LUZFAHlEXjwVgoJk9orfS3OGTVOYRlFQUV5VKfot4DemMW6oltdVZGxamoqNlQVm+hV+ANo3SKLOKRtXPn3BeVdVP4FHMvEvKgYoNefg326XwgmCdCrGqMe2i3DohqcTjIb1sdTn6wn3VCZ+qOOnez1dW5oGeH28u7x2CwfFzN/Olpdn1iSy9f4+PyI91XdkYznmJgZ6cTZONOScd6HkzkesBF3+tlptk9G85HR5fV1eiM3s2mSBZNQL/PdfpCvyy2W5k4sjfaEWHgzyXdlsL0+sJrzzfPuuF56q2lcrXWlcXbjaLIZ+tHa9W+N5+7jw/ONPMu2Oyr3s/S2vH5kI4bnHXjsZvY85JK9du/i6VJRJ7YcWnenJ7Y2r2d6aQ36O+wZXiLx26J/P79x2IOzbYjnNU8LWOHZegjmYRqMHZjNx+G+2YR4M7uvFjtPijqjdgQ+5ga8Av7k5G8Kz5hIIQHeEmYTH74LruVDpFEAZSu9qFGKwPS7uaplXYMpo3yxmvV/eBFDg3rIsHQFqK/Jri97qql+c+QF4RA0Z7hFDYUdUejnedK0hfz/CvjcvBR8UiXnkedN3t4scrKvAL226vtQ2jBjfhS86e1j604oMB75ERRtB4Iiq9rF+mUtox4qz70r0QXDP3+k/6dNXOWUcLAvNbx8QFkBoQv2VoQPQF3ixbZXkBycN4eHLEnekF40+inmv2tVQCVJWgrCYn506q7cqXkKnPoB3d3xw69fFzmhW62c9N8/Sbbv58t6OB8MbrqSMXc1fYaVU2SOV4cH81gMXbKJx4dR7tuSfRxgfyFRC5RgPDBsWwtmu24xCrx44sd+11gZt4emzA6d+RNdnhy2mnjj3a2xye/393eTJXdW6z2bpvstZFN9u3UW/aM8DA8Sfi5jK5W5bet2qA2b01MCT9XIjrlpF8un502jTW8zpXHu7EVYLbJODf1lvy9JknMwLHw8V/LrV9u1//wvAAD//9Nu3NuuBwAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: paused-16a9d8a83e-0/2b504b61-c78f-40e2-b1bb-c017b1846d6d/1
  creationTimestamp: "2026-12-31T15:28:25Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:25Z"
  name: nave-work-3c595077f96e272b3cb8b3234b7a6af7
  namespace: nave-system
  uid: a09f80e9-0016-44d1-bfa6-b7c8bda32ff9
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/7RW2XKjSBZ9n8/gsSUV++aIekA7sgRCgLCYqJhIIIEUkKBkEVKF/30C2+1y1bg7pnti/GR0t5M3z70nv1MFbEAEGkA9fKcwKCD1QIUpIA2MJoHEKQEDGAlOGGr8Yq0rEA4uASQ5wtSYalE0RECOkRlWnfCywk2EOGImIIy4SRRCORYZFYhBRI0pAuuyJSE8QlKjElMPFMtxQ+oEYkhA8/IbN6ZCAl8+HFTAugFFRT1QHMNJE5ab8KzDig+c+sApPjWmchDAvH4F38EvEezoKgchLCBufhzlBf2bmcAOvVXnJoVEKoV6HlMA47J5KfpzsjCFYVa3xYBV5AJGlKNQ4TheCQIuUtQghLIaKUwsytzHIhHMUQcJjD5H/kVSFJ5j/Y8h77AnP1/Dz9hzCGpYUw9UBGPQ5g395vWVm0QcumCUZR8Dajh0QRVgxKuqBOIolPmY5/lQ5XhWghwfiBIMPkZcCWoaiD/DzTNfVE4VGdEfOhYjDHJ0h6SmHv5JhXlbN5B8KSuIJ28fkwJgkLyc6Qsq6QJgFMO6mVxLkk3CHALcVtS35zFVVzAcuj4Y8hJEw/+/ew/Zv1OgQj9I8461Y0FepYClxlQEc9jAdVlmNfXQkBaOqQzhof12CgiMZiVuBkqMPyX8m/F5TJXBGYZDUWFMVQiG8OV0AhJKAWTXe1klHZBqFAYCuMIkvlDfxtQbPQSe4RhBEhheVSRFVUReop7Hv2DvBrCogcWQl/n2jnKL6j8Ah8tJRVoMqefPk/1wf79zkMPoS8dSD1SxNXXm0fDg5n7J6oK1a360wOU80oxAcdUn0WqYhbtqQ0TOsifvlhYr3nrOhVCcy6djZ2DraePdMaOQkWMVdLBkM6Fa7XdZokjMcrlzLlE3JTerFQW3P8+DksyW7mlH+M3+0NNIVPfGuXgyaitOFsLsXu73nH+slpUteKVkQpoD3vqidsmtnyeCL6qtM9fg01XKi5MZzPBWEExSS87Zi0rAr/yaLPDRjSvhNNtt9IPGb3a3Ob0OrytaRlxVFm3V0p2ZXdttYeVK/6jvV4G2d/jL8XadCzOo1EEcH9uVb4W7Ee8bGmnvbOLtT0zvurW/77vOybeG3tBatm3MWFV350xl9Mvau/gXv8V3Yk1jcz0ycXvIp7bskNEscaQynnvyVl36V2HUVvVNkuRNiwwJ+0ff6djuCKzt7LpLVkyeXZfN0u7lXByFWXP2ii0y7GAVKya8L7Xe7umbVphkucm9Mx/3ml4e53gdy5q6pmebi5Tmwb3Yj9ZTWjIGyr4xaFbiGCU7UP1Coz/abCnMi8nbQvnPffJxJaAEl2TweWXWw0dbiSevozdMGojhz8tncJ9EKIH1sIa43tpulX8x6MKnTZwzFat1nPVJRAZvw1QCSZADjotFTgwjmf3ZEdeoQd1Qdpj2n2wNAQ1MhhQ2JB0kNoqgVlX5bejWC1pU4hUBIdxDgsrIhmGJo5p6YMfUJ7v3h+q99ehvTSJNtjeeoztWL7XmFKJpiBe1WjjKPvWMyF8+ciB11mXv8Cf2zPMehwBMjeZw7+4YuplZ3C0tP96vNWvPj7JwPRInWcyflmDaWLd0d5Xm2Jwp+WVK4pM8O2g3JtnLaVJZdriZs/n5pk8DLHF9tt1XWuqSLNVi+bEAdceMYrUTangs76dccp/kUdbOhMPdTPRkIbTWSvLiU+pX+ShnpEW7L1j9pPmBtHKn+pb400ddV5i4WT2qV69raL8LblfeP16rpQ8fl6hu06PumWp884W9VDNmrNJ86TAAGlf3uI1cu+tNlw2Wq9ha0g430xq2s1nQa18/sNuGIYG/bsj/ndp/hb695yvtLAtN53LebYxeXuXMXft79P1Tiv6XHByU83eVfB3+V638/ZWlRxA3KEaQDM1JSNkO76gPz7BX5YtRUoCqpt7r/vZLxd8GTG0VgQba77i/U82tGqwHCCITvwKPIYwCEGZ2SEAFnVeHfZnnLzr4V3DVL9f9/wY1dPBd5N8F90/EfkzVIB+4sFnxnp43GrOMneNWCWJ78+hrX7++bwFqLdS69vZHywfH5OhgN51D5W6OitMlOhu3x6g9W04CpMMUm0KTIWezWMCDn6z2924acxd5tqlWyA7gju7CgASJtFV7GwfC46LfZ/NpNp0z63aXy7qBl7pnqNYJPAlGzMXHPcq1k2eeQ8sQ1nqwnoo0qTmL51ufZnXvliwOOz5Nma2lrJ3bHq56NmtAqstVfbd22xsivuGz7M42cnjs72t5SVb4vi2WcVFil62VSx9gWawCBZVZUFRn5uaO9Hnj+W6WdYbEMjPGwwvfnHGdYAt9y0rbkBTsyq6A0u0SNFob1olZkYvai8u7PTpeL7lY+gDaG1HT07OxiC+b8yXJ5xFQ90lK5yhO/d5Rn+qAFbLdpUc3Y5YJjXRoFWntORbkXZNxr+1RTbqVL5dlZK5upL3Sd+FAQ1qMZpjPvIaPpjsY+IKTmkd6ZpTXVk4CTomT09NhB0yWTKtFFmFTIVaxpGXHlaVZfrbViqGVQ31snXUT8EvIZG56GAkX4ii1mFz89VNouxmz2yx5OhGDet5ZVV/jk5vai3SESqvpYwn6UHLyTj7pT3UlOimWwfUqMeJlJ47SxdOCePR+E9m3hu9eeEOraRBMUZK4mjaw6/nb8z/+HQAA//9u11DEsw0AAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: charted-b628b0a06e-0/ce207019-3782-4fd0-acd2-dce7f509a5bd/2
  creationTimestamp: "2026-12-31T15:29:29Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:29:31Z"
  name: nave-work-42a59cf29fa41c8d707c298e470f3808
  namespace: nave-system
  uid: 44adaf35-e60f-47fa-81d9-49a4a1ddbe34
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/4SUWXPivBKG78/P0OU3dvC+UDUXrIFhCUsICafmQpbaRrEtG9kyS4r/fspkGZLKnI8rZLXUz9utt19QCiWmuMSo+YI4TgE1UcFKUC0bWy7VDdMH1/Op7Zkk0LQAVA0pl8Aix6SODkAkjCMFSUZRExFsYMcPQhVcglXLAk8NPJ+qOgGNapobOJggBQkoMikIPIAoWMZREzmuhRQUAQeBy8snXUFEwGVxz1IoSpzmqIkMzXBU3VBN/V63m4bXNP0NUlCCA0iKVxkV3FCoGnmCCaTAyzdRF/Kve+q1mD0E10ECKvaGp6uO88x36KwgzHlWXrA+pyNbIHEhU9REZqjpmkO80HMc19S1wCAu9gzAvuli6trXSSgkrAIB9Ftt3o1vurp9kfgX+G/UFVBrdnzft7DvYNc1fN31SYg1w3TANEMNAt+9PrEXrCyB/wvDWUEh4zhhJxAFav4XkUQWJYibLAeuvi3UFHMcXfhuWNZIMWchFKW6z0SskgQwlzn6fVZQkQOpK1hvJBmm9f/36Pr2F4Rz9ueFfLBWOk7yLdaRgmLG67ott1gA7WS8rLutfPeqydvmWUFZ8AykzmAoKGdA4CLFso5GKJ63pRNJ2z3FPJQkcc2MWui3gl77qpuOb9i+55mu4fu2ZVuWic7KF9CqJmMlpPW92u8PyjEr/gLHMzUXkgM6f3/Zn/CPBuME6E2l1w6kM4O2lytveT9ezXZPdjQlnVXbFENfn8j5+lkexk8VFpO+dKiQfWsw7x5GSee4eGqbu2CTOOv8Fu+CxdzGa3OVRPelNtws8YKOOhMiHhcNbx3zbNbRd2nwMIru4qHbeko2u2xzq/fmwn1oBUtW7dJqHmrDtnTt3mKyt6NW2RXubEd7Qp5cZ6Nz6Jvd3u2PdDQeVvF+DP2dRtz5qR1PO/cP2iJkzna/PJyGj9Z6087H9lAfxL+2T/vpXMzvcN9zqw1x1qNNkjbkYdhPxO2vgJ7YwOntPW0rSbuja5axPS2TxepuOEs9Yd+y02HWOslV5Yu69e/vBYiAr734m68zrlJIoKwbtcThF6PVfVApi6CoLZfKwzrm2J4uumb/yV36mn7sRd+ciOF4mZaO5QaGEdqGTairfwosBS4hOl5wRQViySi08jw51kK+Gv/zDDsrqDzm9eouxzsJ6Fz77d1bnYyHLHp12PsgHlLgJQsZiFp7JDJZz9qrSV0nu1StQB/Z//mS+p86scwpLmH5Qf/yjrIATO/4K34IQANM4iUROIf714BZliTo/FtBcAAiy+yCUsiLW6/uqavBCLQIyeTF7cXnD2+2eoeqC6qWwDG/Rr9U6Xw+X02ADzf+n0mgoAIndaMfO9lgs9+ujpP5oRFKU8tSSqOfPz/MigZWMWy9/RracjqZV51Ju33rN5xJYNkj3Tgxt7/YzzxDH4zxY9w+LlaVCH89RY7JK/NHdzOPtxUfJoPt6rGw2t1Rx9TbDTkJpdeeT73xtjdYr51VNu7u4yAM9NF0wTaL5Uk+jLZeV9dnq/mPzuYZegdtst2HOinixq02LdY22Vqx100TWBvdZSzHrIz4WkQxPN9r1nNlVFBBa95qNRqNcObPZRXVKn7+rN/Rf/4XAAD//6Rvabw1CAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: site-45a47d1239e789d583cb00be-0/ca2a69bf-e7ca-44e8-b89d-1ce0d007b6ac/1
  creationTimestamp: "2026-12-31T15:28:39Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  name: nave-work-e38e4ee51472f8e2264a6331e9780d7e
  namespace: nave-system
  uid: 51505942-fc7c-4534-bd18-bed36bb85154
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/3yUW3OqyhLH38/HmMcdjcMdrNoP3sULakQNnloPAzSIwoDDRWBVvvspTOLOSmUfnxx6pvvXl3//RhFkxCUZQd3fiJIIUBelpzhpix4QkB2ZyG2MWndTmhCnsdvAwoCiFsoDF3WRKimqygtOm/Ns3BZFW26rhBfbIAGIEq9xvMejFmKQxjlzYA8sDWKKukiRFNRCPlBgJLt/ElvIYXA/mEEEaUaiBHURj3m5zfFtgTM5qcurXUE5ohYKiQ1h+g5ewLMLRScJiQMR0OwjjTv5h41BEXxEFtuqfWYqemshQmmc3SP+6ck5gXNJ8wh1EQjYxRqnAHBEAQcUTeRlR8KqJsoqEOVrEBfCoAAG7o/Y8rMkqZx6/Prigdz+Uv4/uOMwtIlzQV2UsRy+mlJoEgVFBB7bkue5HtiS4rmqa4uqJLg2aLItfX1xY0GWAf2JThSfOVGWZfHY1MULKAmDGliKuv9FTpinGbDnOAHa/ji0I0KJf0d/DuJORGjgQZq1bzG7tJ0QCM0T9OuthdIEnKa2jSGMidv8/7zdeP+NSBL8MxYP1oIjYXIiHGqhS0Cbim5PhIE7iGnWtLj10/A6H8a3FortMzhNBLGFkgAcuKcSVAGf5ecwlhMpoV5MpLMs2EpVRehXC713nBM0LPGygmVO5TURSxLG6K31DbRoyIIMosYv/vWgXATpv8DRuJ2wnAJ6+9nZP9cfDSYhuM8Fh7qo2u88d+nlw9G1P+td8GVRVxqxYyuWsDTK01lsLUUXGxf+oIe4WnK721rBuk37+bTmtZM1zMPZ+ODpFBsLwtFh54BFh0nByJW8vVtNoHP1lmPMFxPTGpw5w7/UunRjpaGk8+Vi8Hp85euZzO11s8S7srY2q+iViHaAc3sTzeX9PPPX6RwGs7Ev4Ot4y43UQ4bHorZ4Aem85DtueT7WvfV67RdPSmd29K+v4iH0OjT3VdecXg+rji++HrA1cS2hqsaQUGGp5VKiaFvbsfeLsbJmsaGJ4dOuwJNQ0o49bTk+P8lcL5a4dGMEU2Xb4QpDtfy/mxH4nBtwGHzvyb8pP6ZtF0LImoZtifdNcE0/2m7gQ9pIb1iMz6PUOg97ThlPaiwOQ7q7/fDiAlUznEQWFZvnPYmXHFfh/riYMZKBX91xWQFsG7jQS5KwahL5GKCEpOktZu63jXxfGW8tlFVJc1wl5JoDemvE9ym0QUy9wH+X2+cq1l2gWeAFwJoC+CzOm237ZVc3ru+lS9ED4a9vsf9qAueJSzLYPlL4/YnyAsRd0fccPAC3WWRbh5EEzPcL6zgM30kfEn3I5f9ItYVSEjYdMF6tw+a40pJAcMfXW134l9HZ//vvh5rQVEz13sevo1RbU+yYy/5wrHSw5dQk07PNwRstfTMd9LdhuRlyBr2ETKxVH/qE6UKJJXu/mueJtydRZxaVdK3UgjFYnvm+vE+tW8/Y3Jbzw2kzWjv6rbrhXd/WUjKaDsvSl3lBG/f9A/TnHXcy0nfjfjZkTO33uStvzMsAjNVWr6abdLlabQzuenjR5xpxSXx+2fBZdFifB8qOwxY24GQOdF7r09U2svBFqJbD+S6dniMxnso2z6kLzVngdbmpJO3QOc6e9FezlAaFPiB6VFn9xUZdWJI9tJmmZdyJy+SMl+H41H+p/bi6yKEeuKejX4Y4rgamXi1LzppNl45TwKAnxNt1vXgZjTeJ6O4LpaxZXyH5QK7VjU96q3C4ZnTQ307qisqymZvbreldzWxqmKFfr0PBnHCaVcZP06dMw0K5TeC2P+iatofLGijBhjEpLuOLsFx5Ad5Y8RM3mx+8m9HrDTsdbuzHJ1z3br1eMy3/+V8AAAD//zTqUUS5CAAA
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: shop-4feae6c6a6-0/8578823c-1fb0-44b6-8a24-e5ee452912f2/4
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:44Z"
  name: nave-work-e71a4c8467f86e5fe0aff40d5615459d
  namespace: nave-system
  uid: d90f0394-7b20-4ce7-846f-42ea8172bba0
type: nave.dev/work.v1
---
apiVersion: v1
data:
  work.json.gz: H4sIAAAAAAAA/6xVS3PivBLd35+h5RccP/CTqlmQSQgkvCEQuJWFLLWNwJYVv8Ck+O+35CRMki8zi6nLCkst6XSf06dfUAw5pjjHqPWCOI4BtVCWJylkCjaoEYCra6aioUa9mQlMZIQPacQ4aqCCUdRC2AXPANdUTItSxdQsX3FdzVeo5+q2b1sAboAaKIUsKVICC0gzlnDUQrbtoQYKgUOK83rJaCCSQv0xZzFkOY4FaiFDM2xFN5SmPtetluG2mvYaNVCEfYiyV+glXFIoVRFhAjHw/JxIjf1tN4WSvb2tK9uICB+dGghznuT1m5/vIhsgu6yIZbRvWYbuekBMw7J9oIEZ4EB3XR03iUfJx0coRKyEFOi3wK1L17Usff3xxBm08omCjyEZyIwMx3JdE4BgzXMNINSwaECCpq07DniB//HEPmV5DvxbEO6lbTiGZ65l+gHjOGJHSDPU+i8iUZHlkF4mArjy9qHEmOOwRnjJEjXGnAWQ5co+SXcKiQDzQqCnUwNlAogsodyIEkzl//doefsLwoL94v+MtdRxJDZYRw20Y1wWbrbBKdCfCc8ll43vdEreNk8NlPhbIPKFZgMJBgTqVEIn5Aff2TiZvT1sOdnsIYtLkx6f0VMDvRJrmJ5mOa5tN23H1HXN8Tx0anzBWUpgLIdYXqs9nUH2WfYbbDxRRFpwQKfvL/sVfuYXR0AvSx21UMGm6za5sOOR2o5XvaqwfGM+pNaDbcyhn6Q3u6nY6x0hNtTzh5O9vbuPvfZ8Gg7vBpMLYpf7xb3hd9l6J3aM0QXLJ/uOQ67G1Ne60zD7WQWjq8ejiA9XnWFcLoOqzN1Ocd+FoXic3cda5LJZlO77nbC9Hvr7JuBcmHzOweYL1mODga/OtcV26/YLtSyjqnmE2Sq7Oszu2G3vboMHZNIbDXc87PRgGdLgOCqbRrR6yOmhv+ktxWK3bB8KUi0irdiD6kw8d9Cpnh+medzf3z3DPdknkM89fMXwol/pq00x9f04S7TIsNUi6I6Cx6PmbPHhZnCd/ZAKeJcNkBS+cvK7/k64QiGCXBI2wwF87jfJh0JZCJnsvIF7f2tVubKJx/3n5WRVLQflMPzmxA4qqU1sm45vGIFlWIQ6+qfAPMU5hFUNNy0hnTEKbSGiSiby0QG+2C6FABdRLfi8EnJlJPBzAf8WLBYiU8sP7XQNIkqq+N+99Fe1+T8k8O4UMeNTwLSaAUk4zVDLkoNCRIzgrB4HGURA8iR9tZKcbPpn08dCnB86yaJALCIsIX+ea9FvT7yjkFaCGX+1wBfEYhxKvDFL0yS9hAOORQSXJIlVLERLR+csY8w4Oj2dTqeT9L93r/uZ8ICFr5e9j70eBZ6zgEGdSpgmhcTyYS5KZLV8s1/3//Olgv/I2hWC4hxmZxZe3uUgKznirzQEANTHZDcjKRYwfw0YJ1FUq+XPoKR8PgOjZ/38NbivUpHUfl5pvaAgqd/L0wLkYIKIDurRk6JWPVQUHNaW/+cEJRXnMXD25D+MgwbKcCTbvDccW7za3QjycMHW+XE2Psxh8uPH2bJR18x67befqs2G2TK9HlxNO7Sp3nK6XKa5uLc0+9Z5Vhf59HbKzbnW217fqgfrZnbdB3LckrbeZ32j6C+hOx1f3EwO7fnFpKuysbd66ODg+m753D40g+UdNtWH4udeg9mU3SZGtmb6FvPZxdRZjZ37i6vZCpvzbn+Sskes+51iZF1nj/5yNFlfROu+QTCrtnizTkv6vKrKaqxvw15Od6OBJ+LYvGq3r1XVvJm3x907mY+s3H/+FwAA////ALlPFAoAAA==
kind: Secret
metadata:
  annotations:
    nave.dev/copy-of: stores-a2d2fe8104-0/a8e92e84-45dd-405b-880b-d9816b65ee8f/2
  creationTimestamp: "2026-12-31T15:28:37Z"
  labels:
    nave.dev/copy-for: cf1920a2a97549cd3425c3dec3b324f6
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:work.json.gz":{}},"f:metadata":{"f:annotations":{"f:nave.dev/copy-of":{}},"f:labels":{"f:nave.dev/copy-for":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  name: nave-work-f147d705781328178e7ba99df5862ee1
  namespace: nave-system
  uid: a73b4c67-68e7-43f9-9c18-166ca6827075
type: nave.dev/work.v1
---
apiVersion: v1
data:
  identity.json: eyJodWIiOnsic2VydmVyIjoiaHR0cHM6Ly90b2t5by5odWIuaW52YWxpZCIsImNhIjoiLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCZnpDQ0FTYWdBd0lCQWdJVUVSVktjdURRcXZVeDJGTFI4djcrek5nRHJKWXdDZ1lJS29aSXpqMEVBd0l3XG5IVEViTUJrR0ExVUVBeE1TZEdoeWIzZGhkMkY1SUhSbGMzUWdhSFZpTUNBWERUY3dNREV3TVRBd01EQXdNRm9ZXG5Eekl4TWpZeE1qTXhNVFV5TnpVeVdqQWRNUnN3R1FZRFZRUURFeEowYUhKdmQyRjNZWGtnZEdWemRDQm9kV0l3XG5XVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUjIrSFV2M0JhWGp2Z2RqMWphTXh0b3ZGNEVJR2hoXG5PVW5tSzhURHdQeFg0YWhLOS9lSjVOY2taYU5vUkUxd2JjTFg2WDQvNXl4bXRoNXB6a2hzeGJTUm8wSXdRREFPXG5CZ05WSFE4QkFmOEVCQU1DQWdRd0R3WURWUjBUQVFIL0JBVXdBd0VCL3pBZEJnTlZIUTRFRmdRVU9PaEZzZy9iXG4yWGRsQjRteWU4WTc2MFowWHRVd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ05sOExBdGJOOExxTE5VK3dLVlF5XG5nb2d3ZEJIalVJeVM1U3ZCbHBMZWx6RUNJR3NGckxvRVRvSW9NZklwdnhFc2N6QWxCaDJmZGZBM28xZnpVNmxPXG5HZ00rXG4tLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tXG4iLCJzZXJ2ZXJOYW1lIjoibG9jYWxob3N0In0sImNsdXN0ZXIiOiJ0b2t5byIsImNsdXN0ZXJVSUQiOiI4YWEwMmRjNi1iYmQ3LTQ1MDktOWYwMS00ODJlODZkMTg4MjMiLCJpZCI6Im5hdmUtcWhtNnk0YW43bGR3NzYyZGxudTVzZWV4IiwiaXNUb2tlbiI6dHJ1ZSwicmVuZXciOjE4MDA1ODQxOTksImV4cGlyZXMiOjE4MDEzMjI5MDV9
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUFpekxMRmk4TWFwODZRMFlzdWV1c0x3UFZNT0pBMHBGVTVnUjFCYnd1UGNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFemxYbUtkekZOMlFweTNxbk1hLzBGRVg5VTJkeGliQlVibEpxcjE1cXVaNDdvaERDT0JPQwpVQngyTnVsNDdrbjZlYXZIazJnWFN2bkVsNXZLMXdQVGFnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  token: ZXlKaGJHY2lPaUpGVXpJMU5pSXNJbXRwWkNJNklpMXRUV0ZsVVRFMFUxVnFha0ZzWVd4SmNsOU5Vblp1TXpkTVpWYzFVMlowZVdrM1gzbzBNa3h1VEUwaWZRLmV5SmhkV1FpT2xzaWFIUjBjSE02THk5cmRXSmxjbTVsZEdWekxtUmxabUYxYkhRdWMzWmpJbDBzSW1WNGNDSTZNVGd3TVRNeU1qa3dOU3dpYVdGMElqb3hOems0TnpNd09UQTFMQ0pwYzNNaU9pSm9kSFJ3Y3pvdkwydDFZbVZ5Ym1WMFpYTXVaR1ZtWVhWc2RDNXpkbU1pTENKcWRHa2lPaUl5T0dZNE9HVXhOUzAyWVRJeUxUUXhPVEF0T0daaFl5MWtOekF4WmpJM05ERXpaR1VpTENKcmRXSmxjbTVsZEdWekxtbHZJanA3SW01aGJXVnpjR0ZqWlNJNkluUnZhM2x2SWl3aWMyVnlkbWxqWldGalkyOTFiblFpT25zaWJtRnRaU0k2SW01aGRtVXRjV2h0Tm5rMFlXNDNiR1IzTnpZeVpHeHVkVFZ6WldWNElpd2lkV2xrSWpvaVltTmhNV1E1WkRjdE9EQmpNUzAwWVRNMkxUaG1abVl0TkROaE1ETTVZamt5WW1ZMkluMTlMQ0p1WW1ZaU9qRTNPVGczTXpBNU1EVXNJbk4xWWlJNkluTjVjM1JsYlRwelpYSjJhV05sWVdOamIzVnVkRHAwYjJ0NWJ6cHVZWFpsTFhGb2JUWjVOR0Z1TjJ4a2R6YzJNbVJzYm5VMWMyVmxlQ0o5Ll9FZ0FPNVdMOURsb1lvSFAyQzl0WnR3ME9GU2tFTUNjcmFXWTJYOFdBTzhtTHM5WFN4TFMtVXpXVXZpOWZYc1lLWUF2b0Z3MzZLaTNoR3RZckRIUWtn
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:identity.json":{},"f:tls.key":{},"f:token":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:25Z"
  name: nave-hub-credentials
  namespace: nave-tokyo
  uid: 172ce054-d3ca-4492-b663-073ab6a282ea
type: Opaque
---
apiVersion: v1
data:
  key: SE02R0NWNFI3Q1YyTTdKSExHSUZDVllNQVo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:22Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:key":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:22Z"
  name: nave-member-digest
  namespace: nave-tokyo
  uid: 69eb3c99-2008-4b5f-93e5-0e1a3b14ffa0
type: Opaque
---
apiVersion: v1
data:
  5d2ab98a6d7cdb37.x25519: MMdGBrJ/Q+WrhOSTYPuyOjNPDwl7x4YsyEu5TnKP/2c=
  current: NWQyYWI5OGE2ZDdjZGIzNw==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T15:28:23Z"
  labels:
    nave.dev/internal: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{".":{},"f:5d2ab98a6d7cdb37.x25519":{},"f:current":{}},"f:metadata":{"f:labels":{".":{},"f:nave.dev/internal":{}}},"f:type":{}}
    manager: member-agent
    operation: Update
    time: "2026-12-31T15:28:23Z"
  name: nave-sealing-keys
  namespace: nave-tokyo
  uid: 80da3344-3236-4081-8663-4b70b48ef53e
type: Opaque
---
apiVersion: v1
data:
  version: Mg==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: shop
  creationTimestamp: "2026-12-31T15:28:38Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:41Z"
  name: password
  namespace: shop
  uid: 9b4e2866-321f-460d-b3df-6a089b6f4455
type: Opaque
---
apiVersion: v1
data:
  version: MQ==
kind: Secret
metadata:
  annotations:
    nave.dev/placements: web/site
  creationTimestamp: "2026-12-31T15:28:39Z"
  labels:
    nave.dev/managed: "true"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1: {"f:data":{"f:version":{}},"f:metadata":{"f:annotations":{"f:nave.dev/placements":{}},"f:labels":{"f:nave.dev/managed":{}}},"f:type":{}}
    manager: work-agent
    operation: Apply
    time: "2026-12-31T15:28:39Z"
  name: site
  namespace: web
  uid: f4a5a9c5-0e65-481b-affd-9816f112235c
type: Opaque
